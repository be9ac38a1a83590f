// Package browsertest plays the game in real Chromium. It is a module of its own
// so that the browser's driver stays out of the program's dependencies.
//
// The tests find Chromium on the PATH, and fail if it is not there. They leave
// screenshots in dist/browser.
package browsertest
