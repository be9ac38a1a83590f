package arcade

import (
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

func TestScoresPutsTheEverydayTopTenFirst(t *testing.T) {
	record := books.Record{GamePart: books.GamePart{TopTens: map[string]books.TopTen{"easy": nil, "normal": nil, "old": nil}}}
	expect(t, "the order", new(fakeGame).title().topTenOrder(schema.Defaults(), record), []string{"normal", "easy", "old"})
}
