// Package page is the web page on which a game is played. The web screen serves it and
// feeds it over a socket. A site has it as plain files, with the game inside it.
package page

import (
	"embed"
	"html"
	"io/fs"
	"strings"

	"github.com/kiosk/kiosk/internal/platform/shader"
)

// Kind is the way that the page gets its game. It names the script that begins it.
type Kind string

// The kinds.
const (
	Served Kind = "main" // from the web screen
	Site   Kind = "site" // from game.wasm
)

var (
	//go:embed files/index.html
	index string
	//go:embed files/*.js files/*.css
	assets embed.FS
)

// HTML returns the page itself.
func HTML(kind Kind, title string) string {
	return strings.NewReplacer("{{kind}}", string(kind), "{{title}}", html.EscapeString(title),
		"{{vertex}}", html.EscapeString(shader.Vertex()), "{{fragment}}", html.EscapeString(shader.Fragment())).Replace(index)
}

// Assets returns the scripts and styles, which the page looks for in the folder "page".
func Assets() fs.FS {
	files, _ := fs.Sub(assets, "files") // the name is valid
	return files
}
