package store

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// keepNewest is how many of each series are kept, top tens aside.
const keepNewest = 10

// series is a family of numbered files. Numbers give their order, since the
// date of a machine with no clock battery does not.
type series struct{ prefix, suffix string }

var (
	gameFiles     = series{"game-", ".replay"}
	crashFiles    = series{"crash-", ".replay"}
	damagedFiles  = series{"damaged-", ".save"}
	replacedFiles = series{"replaced-", ".zip"}

	// leftover matches what an interrupted [FS.Replace] leaves of our files. The
	// probe's own name starts with a dot, so what is left of that starts with two.
	leftover = regexp.MustCompile(`^\.\.?(kiosk\.save(\.settings|\.previous)?|(game|crash)-\d+\.replay|replaced-\d+\.zip)\d+$`)
)

func (s series) name(n int64) string { return fmt.Sprintf("%s%06d%s", s.prefix, n, s.suffix) }

// numbers returns those in the folder, in ascending order.
func (s series) numbers(fsys FS) ([]int64, error) {
	names, err := fsys.List()
	var numbers []int64
	for _, name := range names {
		n, _ := strconv.ParseInt(strings.TrimSuffix(strings.TrimPrefix(name, s.prefix), s.suffix), 10, 64)
		if s.name(n) == name {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, err
}

// next returns a name that comes after all of the others.
func (s series) next(fsys FS) (string, error) {
	numbers, err := s.numbers(fsys)
	return s.name(slices.Max(append(numbers, 0)) + 1), err
}

// trim removes all but the newest. Here and in remove, a failure leaves a file
// for the next time, which is no reason to fail a save.
func (s series) trim(fsys FS) {
	numbers, _ := s.numbers(fsys)
	s.remove(fsys, older(numbers))
}

func (s series) remove(fsys FS, numbers []int64) {
	for _, n := range numbers {
		_ = fsys.Remove(s.name(n))
	}
}

// older returns all but the newest of ascending numbers.
func older(numbers []int64) []int64 { return numbers[:max(len(numbers)-keepNewest, 0)] }

// sweep removes what power cuts have left half written.
func sweep(fsys FS) {
	names, _ := fsys.List()
	for _, name := range names {
		if leftover.MatchString(name) {
			_ = fsys.Remove(name)
		}
	}
}
