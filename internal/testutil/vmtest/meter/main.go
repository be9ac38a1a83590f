// Meter stands for a coin meter. It watches the level file of a gpio-sim pin, and
// prints a line for each pulse with its width in milliseconds.
package main

import (
	"fmt"
	"log"
	"os"
	"time"
)

func main() {
	var rose time.Time
	for ; ; time.Sleep(5 * time.Millisecond) {
		level, err := os.ReadFile(os.Args[1])
		switch {
		case err != nil:
			log.Fatal(err)
		case level[0] == '1' && rose.IsZero():
			rose = time.Now()
		case level[0] == '0' && !rose.IsZero():
			fmt.Println(time.Since(rose).Milliseconds())
			rose = time.Time{}
		}
	}
}
