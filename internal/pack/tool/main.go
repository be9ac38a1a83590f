package tool

import (
	"flag"
	"fmt"
	"os"
)

// Main is the command line of one of our tools, whose flags are declared. It exits with 2 unless
// from least to most arguments follow them, and with 1 if run fails. It prints the paths that run made.
func Main(name, arguments string, least, most int, run func() (paths []string, err error)) {
	flag.Usage = func() {
		fmt.Fprintf(flag.CommandLine.Output(), "Usage: %s [flags] %s\nThe flags come first.\n\n", name, arguments)
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() < least || flag.NArg() > most {
		flag.Usage()
		os.Exit(2)
	}
	paths, err := run()
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(1)
	}
	for _, path := range paths {
		fmt.Println(path)
	}
}
