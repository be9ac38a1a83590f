package video

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Driver names a kind of screen, as the flag and the setting do.
type Driver string

// The drivers.
const (
	Auto   Driver = "auto"
	Raylib Driver = "raylib"
	KMS    Driver = "kms"
	Fbdev  Driver = "fbdev"
	Web    Driver = "web"
)

// DriverNames returns every [Driver]'s name, in the order that Auto tries them.
func DriverNames() []string {
	return []string{string(Auto), string(Raylib), string(KMS), string(Fbdev), string(Web)}
}

// Check says why a program cannot use the driver, if it cannot.
func (d Driver) Check(hasGPU, isService bool) error {
	switch {
	case d == Raylib && !hasGPU:
		return errors.New("this build has no raylib screen: the +gpu package has it (make deb-gpu, pi-gpu or run-gpu)")
	case d == Web && isService:
		return errors.New("the service opens no port: choose a real screen, or run kiosk by hand to play in a browser")
	case !slices.Contains(DriverNames(), string(d)):
		return fmt.Errorf("there is no screen called %q: use one of %s", d, strings.Join(DriverNames(), ", "))
	}
	return nil
}
