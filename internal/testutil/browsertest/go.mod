module github.com/kiosk/kiosk/internal/testutil/browsertest

go 1.26.0

require (
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	golang.org/x/sys v0.50.0 // indirect
)

require (
	github.com/chromedp/cdproto v0.161.4
	github.com/chromedp/chromedp v0.24.8
	github.com/coder/websocket v1.8.15
	github.com/kiosk/kiosk v0.0.0
)

replace github.com/kiosk/kiosk => ../../..
