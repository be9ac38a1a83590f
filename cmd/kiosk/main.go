// Kiosk is the arcade cabinet HOLD 'EM OFF. See kiosk --help.
package main

import "github.com/kiosk/kiosk/internal/arcade/cli"

func main() { cli.Main(cli.Build{}) }
