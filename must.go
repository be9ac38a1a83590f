package kiosk

// Must returns value, and panics if err is not nil. It is for loading files that are part of the program:
//
//	var hero = kiosk.Must(display.LoadSprite(files, "assets/hero.png", &palette))
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
