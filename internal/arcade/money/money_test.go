package money

import (
	"strings"
	"testing"
)

func TestAmountsAsPeopleWriteThem(t *testing.T) {
	for want, texts := range map[Amount]string{
		50:      "0.50|0,50|£0.50|£ 0.50|0,50 €|0,50€|.50|,5|0.5|0.500|$0.50|US$0.50|R$ 0,50|0.50 EUR|CHF 0.50|00.50|£.50|50p|50 P|50 c|50¢|¢50|50 cents|50 øre|50 gr|£0.50p",
		25:      "25¢|0.250 KD|KD 0.250|0,250 DT",
		5_00:    "5 TL|₺5|5₺|5 ₽|5 руб.|₹5|Rs. 5|Rs.5|5/-|5 BGN|$5 USD|5 euros|500p",
		100_00:  "100円|¥100|₩100|100원",
		1:       "0.01",
		100:     "1|1.00|1,0|£1|1,-|1,- €|1.0000|RM1|RM 1.00|1.000 KD",
		1000:    "10|10 kr|kr. 10|10 zł|10 Kč|R10|10 MXN|10 mxn",
		1000_00: "1000|1000.000|1 000|1'000|1,000.00|1.000,00|¥1000|1 000 Ft|₩1,000|1,000円|Rp 1.000",
		1234_56: "1234€56|1234.56|1,234.56|1.234,56|1 234,56",
		Max:     "99999.99",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, _, err := Parse(text); got != want || err != nil {
				t.Errorf("%q is %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestWhatIsRefusedAndWhy(t *testing.T) {
	for why, texts := range map[string]string{
		"could mean 1 or 1000":   "1.000|1,000|£1,000|1,000 KD",
		"could mean 10 or 10000": "10.000",
		"could mean 2.5 or 2500": "2,500",
		"or a hundredth of that": "0.20p|1,5 c",
		"could be in":            "£20p|£1 EUR",
		"does not know":          "1k|2 coins|250 fils|P5|₿1|1 go",
		"is nothing":             "0|0.00|£0|0p|0,0",
		"is over 99999.99":       "100000|99999999999999999999999",
		"up to two decimals":     "0.505|0.025 KD|1.2.3|1,00,0|.|1 0|1 00050",
		"which is not an amount": "|free|-1|1e2|0x10|1/2|£|half|NaN",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, _, err := Parse(text); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("%q is %v, %v; want an error with %q", text, got, err, why)
			}
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for a := Amount(1); a <= Max; a += a/7 + 1 {
		for _, text := range []string{a.String(), Currency("€").Mark(a.Short()), Currency("kr").Mark(a.Short())} {
			if got, _, err := Parse(text); got != a {
				t.Errorf("%d was written as %q, and read as %d, %v", a, text, got, err)
			}
		}
	}
}

func TestASignGoesBeforeAndLettersAfter(t *testing.T) {
	for c, want := range map[Currency]string{"": "10", "£": "£10", "R$": "R$10", "kr": "10 kr"} {
		if got := c.Mark(Amount(10_00).Short()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheCurrencyThatAmountsName(t *testing.T) {
	for texts, want := range map[string]Currency{
		"1|2": "", "20p|1": "£", "25¢": "$", "50c": "", "50c|€1": "€", "RM1": "RM", "10 MXN": "MXN", "US$1": "US$", "0.250 KD": "KD",
		"100円": "¥", "₹5": "Rs", "₩500": "KRW", "5 ₽": "RUB", "₺5": "TL", "2 zł": "zl", "1 pound": "£",
	} {
		var units []Unit
		for text := range strings.SplitSeq(texts, "|") {
			_, unit, _ := Parse(text)
			units = append(units, unit)
		}
		if got := CurrencyOf(units); got != want {
			t.Errorf("%s is in %q, want %q", texts, got, want)
		}
	}
}

func TestAUnitSuitsOnlyItsOwnCurrency(t *testing.T) {
	for pair, want := range map[[2]Unit]bool{
		{"p", "£"}: true, {"c", "EUR"}: true, {"¢", "US$"}: true, {"$", "MXN"}: true, {"$", "BSD"}: true, {"₹", "Rs"}: true, {"", "£"}: true,
		{"p", "€"}: false, {"p", "XYZ"}: false, {"p", "p"}: false, {"£", "$"}: false, {"kr", "TL"}: false, {"Rp", "CHF"}: false,
	} {
		if pair[0].In(pair[1]) != want {
			t.Errorf("%q in %q is not %t", pair[0], pair[1], want)
		}
	}
}
