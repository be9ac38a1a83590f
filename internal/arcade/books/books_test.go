package books

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

func open(t *testing.T, r Record) *Books {
	t.Helper()
	schema, err := settings.NewSchema("kiosk", "ANY", settings.Game{Program: "kiosk", Needs: controls.Needs{Players: 1}})
	if err != nil {
		t.Fatal(err)
	}
	return New(schema, settings.Reading{Path: "/kiosk.toml", Values: settings.File{settings.FreePlay: "false"}}, r)
}

func (b *Books) play(points int, name string) {
	b.TakeCoins(Pulses{1, 0})
	b.StartGame(settings.Home)
	b.EndGame(false)
	b.AddScore(TopTenID{Name: ""}, Score{Points: points})
	b.Sign(TopTenID{Name: ""}, 0, Initials([]byte(name)))
	b.AddReplay([]byte(name))
}

func (t TopTen) String() string {
	var lines []string
	for _, s := range t {
		lines = append(lines, fmt.Sprintf("%s:%d#%d", s.Initials, s.Points, s.Game))
	}
	return strings.Join(lines, " ")
}

func TestATopTenKeepsTheTenBestAndTiesStayBelow(t *testing.T) {
	b := open(t, Record{})
	rankOf := func(points int) int {
		b.play(points, "AAA")
		return b.NewestRank(TopTenID{Name: ""})
	}
	if rank := rankOf(0); rank != Unranked || len(b.Record().TopTens) != 0 {
		t.Errorf("no points took rank %d", rank)
	}
	for i := range 10 {
		rankOf(100 * (i + 1))
	}
	if last, first := rankOf(100), rankOf(1000); last != Unranked || first != 1 || b.Record().TopTens[TopTenID{Name: ""}][9].Points != 200 {
		t.Errorf("ties took ranks %d and %d in %v", last, first, b.Record().TopTens[TopTenID{Name: ""}])
	}
	if n := len(b.Unsaved()); n != maxUnsaved || b.Unsaved()[n-1].Game != 13 {
		t.Errorf("the unsaved replays are %v", b.Unsaved())
	}
}

func TestACopyOfTheRecordSharesNothingThatChanges(t *testing.T) {
	b := open(t, Record{})
	b.play(10, "ONE")
	b.StartGame(settings.Home)
	b.AddScore(TopTenID{Name: ""}, Score{Points: 20})
	kept := b.Record()
	before := fmt.Sprint(kept)
	b.Sign(TopTenID{Name: ""}, 0, Initials{'T', 'W', 'O'})
	b.RemoveScore(TopTenID{Name: ""}, kept.TopTens[TopTenID{Name: ""}][1])
	b.Set(settings.Volume, "5")
	b.Rebase(kept, kept)
	if after := fmt.Sprint(kept); after != before {
		t.Errorf("%s\nbecame\n%s", before, after)
	}
}

func TestRebaseKeepsWhatBothSidesDid(t *testing.T) {
	first := open(t, Record{})
	first.play(50, "OLD")
	first.play(40, "BAD")
	first.Set(settings.Rotate, "90")
	base := first.Record()

	theirs := open(t, base)
	theirs.play(70, "THY")
	theirs.TakeCoins(Pulses{2, 0})
	theirs.Set(settings.Volume, "5")

	ours := open(t, base)
	ours.play(60, "OUR")
	ours.RemoveScore(TopTenID{Name: ""}, base.TopTens[TopTenID{Name: ""}][1])
	ours.TakeCoins(Pulses{3, 0})
	ours.Set(settings.Margin, "3")
	ours.Set(settings.Rotate, "0")
	ours.Rebase(theirs.Record(), base)

	r, s := ours.Record(), ours.Settings()
	if got := r.TopTens[TopTenID{Name: ""}].String(); got != "THY:70#3 OUR:60#4 OLD:50#1" || ours.NewestRank(TopTenID{Name: ""}) != 1 || ours.Unsaved()[0].Game != 4 {
		t.Errorf("the scores are %s, and the replays %v", got, ours.Unsaved())
	}
	if want := (Audits{Plays: 4, Coins: 9, CreditsBought: 9, CreditsSpent: 4}); r.Credits != 5 || r.Audits != want {
		t.Errorf("%d credits, with %+v", r.Credits, r.Audits)
	}
	if s.Volume != 5 || s.Layout.Margin != 3 || s.Layout.Rotate != 0 || s.FreePlay {
		t.Errorf("the settings are %+v", s)
	}
}

func TestTwoTabsSignAScoreEachWhateverTheOrder(t *testing.T) {
	// Each letter is a tab's turn to start, end or sign its game. It then saves, taking in what the other has saved.
	for _, turns := range []string{"aaabbb", "ababab", "abbbaa", "aabbba", "abbaab", "aabbab"} {
		disk := Record{Purse: Purse{Credits: 2}}
		tabs, bases, steps := map[rune]*Books{'a': open(t, disk), 'b': open(t, disk)}, map[rune]Record{'a': disk, 'b': disk}, map[rune]int{}
		for _, tab := range turns {
			b := tabs[tab]
			switch steps[tab]++; steps[tab] {
			case 1:
				b.StartGame(settings.Home)
			case 2:
				b.AddScore(TopTenID{Name: ""}, Score{Points: int(tab)})
				b.AddReplay([]byte{byte(tab)})
			default:
				b.Sign(TopTenID{Name: ""}, 0, Initials{byte(tab), '-', '-'})
			}
			b.Rebase(disk, bases[tab])
			disk = b.Record()
			bases[tab] = disk
		}
		if got := disk.TopTens[TopTenID{Name: ""}].String(); got != "b--:98#2 a--:97#1" || tabs['a'].Unsaved()[0].Game != 1 || tabs['b'].Unsaved()[0].Game != 2 {
			t.Errorf("%s: the scores are %s", turns, got)
		}
	}
}

// A counter that addDelta or Lines forgets fails here.
func TestEveryAuditIsAddedAndShown(t *testing.T) {
	var all, sum Audits
	for _, counter := range reflect.ValueOf(&all).Elem().Fields() {
		counter.SetInt(Hz)
	}
	all.Coins = 3 * Hz
	sum.addDelta(Audits{}, all)
	if sum != all {
		t.Errorf("the sum is %+v", sum)
	}
	for field, counter := range reflect.ValueOf(&sum).Elem().Fields() {
		counter.SetInt(2 * Hz)
		if slices.Equal(sum.Lines(""), all.Lines("")) {
			t.Errorf("%s is not shown", field.Name)
		}
		sum = all
	}
}
