package kiosk_test

import (
	"go/ast"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func readPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheTroubleshootingPageQuotesRealMessages(t *testing.T) {
	var messages strings.Builder
	sources(t, func(name string, file *ast.File, _ []string) {
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING && !within(name, "internal/testutil") {
				text, _ := strconv.Unquote(literal.Value) // it has parsed
				messages.WriteString(strings.ToLower(text) + "\n")
			}
		}
	})
	page := regexp.MustCompile("`.*?`").ReplaceAllString(readPage(t, "docs/troubleshooting.md"), "")
	quotes := regexp.MustCompile(`"(.*?)"`).FindAllStringSubmatch(page, -1)
	if len(quotes) == 0 {
		t.Error("the page quotes nothing")
	}
	for _, quote := range quotes {
		if !strings.Contains(messages.String(), strings.ToLower(quote[1])) {
			t.Errorf("the program never says %s", quote[0])
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md") // the pattern is valid
	link, punctuation := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`), regexp.MustCompile(`[^\w\s#-]`)
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, m := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			target, heading := path.Join(path.Dir(page), m[1]), m[2]
			if m[1] == "" {
				target = page
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if heading != "" {
				text := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(readPage(t, target)), ""), " ", "-")
				if !strings.Contains(text, "#-"+heading+"\n") {
					t.Errorf("%s: %s has no heading %s", page, target, heading)
				}
			}
		}
	}
}

// Every piece of Go in the guides is from an example, so it compiles.
func TestTheGuidesQuoteTheExamples(t *testing.T) {
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	var examples string
	for _, pattern := range []string{"examples/*/*.go", "examples/*/*/*.go", "display/typeface/*_test.go"} {
		files, _ := filepath.Glob(pattern) // it is valid
		for _, file := range files {
			examples += squeeze(readPage(t, file))
		}
	}
	for _, page := range []string{"docs/your-own-game.md", "docs/assets.md"} {
		for _, rest := range strings.Split(readPage(t, page), "```go\n")[1:] {
			if code, _, _ := strings.Cut(rest, "```"); !strings.Contains(examples, squeeze(code)) {
				t.Errorf("this of %s is in no example:\n%s", page, code)
			}
		}
	}
}
