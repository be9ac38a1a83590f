package money

import (
	"strings"
	"testing"
)

func TestAmountsAsPeopleWriteThem(t *testing.T) {
	for want, texts := range map[Amount]string{
		50:      "0.50|0,50|£0.50|£ 0.50|0,50 €|0,50€|.50|,5|0.5|0.500|$0.50|US$0.50|R$ 0,50|0.50 EUR|CHF 0.50|00.50",
		1:       "0.01",
		100:     "1|1.00|1,0|£1|1,-|1,- €|1.0000",
		1000:    "10|10 kr|kr. 10|10 zł|10 Kč|R10",
		1000_00: "1000|1000.000|1 000|1'000|1,000.00|1.000,00|¥1000|1 000 Ft",
		1234_56: "1234.56|1,234.56|1.234,56|1 234,56",
		Max:     "99999.99",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, err := Parse(text); got != want || err != nil {
				t.Errorf("%q is %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestWhatIsRefusedAndWhy(t *testing.T) {
	for why, texts := range map[string]string{
		"could mean 1 or 1000":   "1.000|1,000|£1,000",
		"could mean 10 or 10000": "10.000",
		"could mean 2.5 or 2500": "2,500",
		"after the point":        "50p|50 c|50¢|¢50|50 cents",
		"is nothing":             "0|0.00|£0|0,0",
		"is over 99999.99":       "100000|99999999999999999999999",
		"up to two decimals":     "0.505|1.2.3|1,00,0|.|1 0|1 00050",
		"which is not an amount": "|free|-1|1e2|0x10|1/2|£|1k|NaN",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, err := Parse(text); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("%q is %v, %v; want an error with %q", text, got, err, why)
			}
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for a := Amount(1); a <= Max; a += a/7 + 1 {
		for _, text := range []string{a.String(), Currency("€").Mark(a.Short()), Currency("kr").Mark(a.Short())} {
			if got, err := Parse(text); got != a {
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
