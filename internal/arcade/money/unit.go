package money

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Unit is what stands beside an amount: a currency's sign, code or name, or those of its hundredth. It may be empty.
type Unit string

// currency is the ways in which people write one currency, or several that share a sign.
type currency struct {
	shown        Currency // for a way that the screen's font lacks, or that is too long
	decimals     int
	whole, small string // in lower case, with spaces between them
}

var currencies = []currency{
	{"£", 2, "£ gbp pound pounds", "p pence"},
	{"€", 2, "€ eur euro euros", "c ct cts cent cents"},
	{"$", 2, "$ usd cad aud nzd mxn sgd hkd twd ars clp cop dollar dollars peso pesos", "¢ c ct cts cent cents"},
	{"R$", 2, "r$ brl real reais", "c"},
	{"kr", 2, "kr sek nok dkk isk", "øre öre ore"},
	{"Fr", 2, "fr sfr chf", "ct cts"},
	{"zl", 2, "zł zl pln", "gr"},
	{"Kc", 2, "kč kc czk", ""},
	{"Ft", 0, "ft huf", ""},
	{"lei", 2, "lei leu ron", "bani"},
	{"R", 2, "r zar", "c"},
	{"TL", 2, "₺ tl try", "kuruş kurus"},
	{"RUB", 2, "₽ руб р rub", "коп"},
	{"UAH", 2, "₴ грн uah", "коп"},
	{"Rs", 2, "₹ ₨ rs inr pkr lkr npr", "paise"},
	{"RM", 2, "rm myr", "sen"},
	{"Rp", 0, "rp idr", ""},
	{"¥", 0, "¥ 円 元 yen yuan jpy cny rmb", ""},
	{"KRW", 0, "₩ 원 won krw", ""},
	{"VND", 0, "₫ đ vnd", ""},
	{"THB", 2, "฿ baht thb", ""},
	{"PHP", 2, "₱ php peso pesos", ""},
	{"ILS", 2, "₪ nis ils", ""},
	{"NGN", 2, "₦ ngn", ""},
	{"KSh", 2, "ksh kes", ""},
	{"Dh", 2, "dh dhs aed mad", ""},
	{"KD", 3, "kd kwd", ""},
	{"BD", 3, "bd bhd", ""},
	{"JD", 3, "jd jod", ""},
	{"DT", 3, "dt tnd", ""},
	{"OMR", 3, "ro omr", ""},
}

var (
	// unlisted matches any other currency's code, or a sign such as US$.
	unlisted = regexp.MustCompile(`^([A-Z]{3}|[A-Za-z]{1,2}[$£¥])$`)
	// showable matches what fits beside a price, in the screen's font.
	showable = regexp.MustCompile(`^[\x00-\x{ff}€]{1,3}\.?$`)
)

// byWay has the currencies that are written in each way.
var byWay = sync.OnceValue(func() map[string][]currency {
	index := map[string][]currency{}
	for _, c := range currencies {
		for way := range strings.FieldsSeq(c.whole + " " + c.small) {
			index[way] = append(index[way], c)
		}
	}
	return index
})

func (u Unit) way() string { return strings.ToLower(strings.TrimSuffix(string(u), ".")) }

func (u Unit) among(ways string) bool { return slices.Contains(strings.Fields(ways), u.way()) }

func (u Unit) currencies() []currency { return byWay()[u.way()] }

func (u Unit) isKnown() bool {
	return u == "" || len(u.currencies()) > 0 || unlisted.MatchString(string(u))
}

func (u Unit) isSmall() bool {
	all := u.currencies()
	return len(all) > 0 && u.among(all[0].small)
}

func (u Unit) decimals() int {
	if all := u.currencies(); len(all) > 0 {
		return all[0].decimals
	}
	return 2
}

// Currency returns how the screen writes a currency that is written so.
func (u Unit) Currency() Currency {
	if all := u.currencies(); len(all) > 0 && !u.isSmall() && !showable.MatchString(string(u)) {
		return all[0].shown
	}
	return Currency(u)
}

// In reports whether an amount with this unit can be in the other's currency.
func (u Unit) In(other Unit) bool {
	ours, theirs := u.currencies(), other.currencies()
	if u == "" || other == "" || !u.isSmall() && (len(ours) == 0 || len(theirs) == 0) {
		return true
	}
	return slices.ContainsFunc(ours, func(c currency) bool {
		return other.among(c.whole) || len(theirs) == 0 && strings.HasSuffix(string(other), string(c.shown))
	})
}

// CurrencyOf returns the currency of amounts that have these units: the first that is
// named, else the only one that has the first's hundredth, else none.
func CurrencyOf(units []Unit) Currency {
	if i := slices.IndexFunc(units, func(u Unit) bool { return u != "" && !u.isSmall() }); i >= 0 {
		return units[i].Currency()
	}
	for _, u := range units {
		if all := u.currencies(); len(all) == 1 {
			return all[0].shown
		}
	}
	return ""
}
