package web_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/kiosk/kiosk/display/web"
	"github.com/kiosk/kiosk/input"
)

// legendOf returns the list of keys that a browser is given.
func legendOf(screen *web.Screen) string {
	ctx := context.Background()
	conn, _, err := websocket.Dial(ctx, "ws://"+screen.Addr().String()+"/play", nil)
	if err != nil {
		log.Fatal(err)
	}
	_, first, err := conn.Read(ctx)
	if err := errors.Join(err, conn.CloseNow()); err != nil {
		log.Fatal(err)
	}
	return string(first[1:])
}

func ExampleScreen_SetLegend() {
	screen, err := web.Open(web.Options{Title: "Hop"})
	if err != nil {
		log.Fatal(err)
	}
	const space = 57
	screen.SetLegend(input.Map{{Source: input.Keys, Code: space}: input.A}, map[input.Button]string{input.A: "Jump"})
	fmt.Println(legendOf(screen), screen.Close())
	// Output: [{"player":1,"button":"a","codes":[57],"label":"Jump"}] <nil>
}

func TestTheLegendHasTheUsualKeyOfEachLabelledButton(t *testing.T) {
	screen, err := web.Open(web.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = screen.Close() }()
	labelled := regexp.MustCompile(`"label":"[^"]`)
	if got := legendOf(screen); len(labelled.FindAllString(got, -1)) != 8 || !strings.Contains(got, `"codes":[44,29],"label":"Button A"`) {
		t.Errorf("the plain legend is %s", got)
	}
	m := input.DefaultMap()
	screen.SetLegend(m, map[input.Button]string{input.Left: "Port", input.Right: "Starboard"})
	if got := legendOf(screen); len(labelled.FindAllString(got, -1)) != 2 || !strings.Contains(got, `"codes":[105],"label":"Port"`) {
		t.Errorf("with two directions labelled, the legend is %s", got)
	}
	m = input.Map{{Source: input.Keys, Code: 44}: input.A, {Source: input.Window, Code: 30}: input.P2 + input.A}
	screen.SetLegend(m, map[input.Button]string{input.A: `"{{title}}`})
	want := `[{"player":1,"button":"a","codes":[44],"label":"\"{{title}}"},{"player":2,"button":"a","codes":[30],"label":"\"{{title}}"}]`
	if got := legendOf(screen); got != want {
		t.Errorf("got %s", got)
	}
}
