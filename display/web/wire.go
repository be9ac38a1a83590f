package web

// Every message starts with its kind. The page's main.js is the other end.
const (
	// To the page: a byte of padding, then samples. The first kind is page.KindPicture.
	kindSound = 1
	// To the page, at first and after each change: the text of page.Legend.
	kindLegend = 2

	// From the page: a Linux key code in one byte.
	kindKeyUp   = 0
	kindKeyDown = 1
	// From the page: a byte of padding. It acknowledges one message.
	kindAck = 2

	// From the page: an input.Motion, a code in two bytes with the low one first, and an amount.
	kindMotion = 3

	pageMessageSize, motionMessageSize = 2, 5
)
