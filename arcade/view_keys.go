package arcade

import (
	"cmp"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/page"
)

// Key returns what a prompt should call a button, such as input.A or input.P2+input.A. For a player at a
// browser's keyboard that is its key, such as "Z" or "ENTER". Otherwise it is the button's own name, such as "A" or "START".
func (v *View) Key(b input.Button) string {
	var key string
	if v.Method == input.ByKeyboard {
		key = v.keys.names[b]
	}
	return cmp.Or(key, buttonNames[b.Plain()])
}

var buttonNames = func() map[input.Button]string {
	names := map[input.Button]string{}
	for b := range input.AllButtons.All() {
		names[b] = strings.ToUpper(b.String())
	}
	return names
}()

// keyNames are those that the page shows. They are kept, because making them allocates.
type keyNames struct {
	namedFor *settings.Settings
	names    map[input.Button]string
}

func (v *View) setMethod(m input.Method) {
	if v.Method = m; m != input.ByKeyboard || v.keys.namedFor == v.effective {
		return
	}
	v.keys = keyNames{v.effective, map[input.Button]string{}}
	for b, codes := range page.KeysOf(v.effective.Plan().Map(nil)) {
		if name := settings.KeyName(codes[0]); !strings.HasPrefix(name, "code") {
			v.keys.names[b] = strings.ToUpper(name)
		}
	}
}
