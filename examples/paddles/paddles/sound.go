package paddles

import "github.com/kiosk/kiosk/audio"

var sounds = audio.MustParse(`
	piece serve step=40
	pure  C5 G5

	piece paddle step=60
	pure  C4

	piece brick step=50
	bell  C5

	piece steel step=50
	metal G5

	piece bomb step=70
	bass  C3! G2! C2!

	piece gift step=45
	bell  G5 C6 E6

	piece lost step=80
	brass E3 C3 G2

	loop tune step=170
	bass  C2 . C3? C2 . C2 G2 . Bb1 . Bb2? Bb1 . Bb1 F2 . Ab1 . Ab2? Ab1 . Ab1 Eb2 . G1 . G2? G1 . B1 D2 .
	hat   . C8? C8 C8?`)
