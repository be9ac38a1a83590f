package display

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Aspect is a screen's physical aspect ratio, such as 4:3. Which side comes first
// makes no difference, so it holds however the screen is mounted. The zero value is the shape that gives square pixels.
type Aspect struct{ Width, Height int }

// widestAspect is past any bar-shaped screen.
const widestAspect = 10

var aspectText = regexp.MustCompile(`^(\d{1,4}) *[:/x×] *(\d{1,4})$`)

// ParseAspect reads "auto", or two whole numbers such as "4:3". They may be measures, as in "376x301".
func ParseAspect(text string) (a Aspect, ok bool) {
	parts := aspectText.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return a, strings.EqualFold(text, a.String())
	}
	a.Width, _ = strconv.Atoi(parts[1]) // they are digits
	a.Height, _ = strconv.Atoi(parts[2])
	return a, a.valid()
}

func (a Aspect) valid() bool {
	return min(a.Width, a.Height) > 0 && max(a.Width, a.Height) <= widestAspect*min(a.Width, a.Height)
}

func (a Aspect) String() string {
	if a == (Aspect{}) {
		return "auto"
	}
	return fmt.Sprintf("%d:%d", a.Width, a.Height)
}

// pixel returns a screen pixel's width over its height. Those of 1366x768 at 16:9 count as square.
func (a Aspect) pixel(screen image.Point) float64 {
	if (a.Width-a.Height)*(screen.X-screen.Y) < 0 {
		a = Aspect{a.Height, a.Width}
	}
	across, down := float64(a.Width*screen.Y), float64(a.Height*screen.X)
	if across*down == 0 || math.Abs(across/down-1) < 0.01 {
		return 1
	}
	return across / down
}
