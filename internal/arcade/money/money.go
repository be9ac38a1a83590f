// Package money reads and writes amounts of money, which are always whole numbers.
package money

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Amount is money in hundredths of its currency.
type Amount int64

// Max is the largest amount that [Parse] reads.
const Max Amount = 99_999_99

// String writes an amount that is not negative with two decimals, such as "12.50".
func (a Amount) String() string { return fmt.Sprintf("%d.%02d", a/100, a%100) }

// Short leaves out decimals that are zero, as a price tag does.
func (a Amount) Short() string { return strings.TrimSuffix(a.String(), ".00") }

// Currency is a sign such as £, or a few letters such as kr. It may be empty.
type Currency string

// Mark puts a sign before an amount's text, and letters after it.
func (c Currency) Mark(amount string) string {
	if last, _ := utf8.DecodeLastRuneInString(string(c)); c == "" || unicode.Is(unicode.Sc, last) {
		return string(c) + amount
	}
	return amount + " " + string(c)
}

// currency matches what may stand beside an amount. It names whole units only.
const currency = `(?:[a-z]{0,2}\p{Sc}|kr\.?|fr\.?|ft|zł|zl|kč|kc|rs\.?|r|eur|gbp|usd|cad|aud|nzd|chf|sek|nok|dkk|pln|czk|huf|jpy)`

var (
	marked     = regexp.MustCompile(`(?i)^` + currency + `? *([\d.,][\d., ']*?)(?:[.,]-)? *` + currency + `?$`)
	hundredths = regexp.MustCompile(`(?i)\d *(p|c|¢|ct|cts|cents?|pence)$|^¢`)
	// undecided matches 1.000 and 1,000, which are one or a thousand by country.
	undecided = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	decimal   = regexp.MustCompile(`^(\d*)(?:[.,](\d{1,2})0*)?$`)
	grouped   = regexp.MustCompile(`^([1-9]\d{0,2})(?:,(\d{3})\.|\.(\d{3}),|[ '](\d{3})(?:[.,]|$))(\d\d)?$`)
)

// Parse reads an amount above zero, such as 0.50, 0,50 or £0.50. Its errors
// end a sentence that begins "it cannot be that, ...".
func Parse(text string) (Amount, error) {
	if hundredths.MatchString(text) {
		return 0, errors.New("since pence and cents go after the point, as in 0.50")
	}
	parts := marked.FindStringSubmatch(text)
	if parts == nil {
		return 0, errors.New("which is not an amount")
	}
	number := parts[1]
	if undecided.MatchString(number) {
		whole, rest := number[:len(number)-4], number[len(number)-3:]
		return 0, fmt.Errorf("which could mean %s or %s", strings.TrimSuffix(strings.TrimRight(whole+"."+rest, "0"), "."), whole+rest)
	}
	if parts = decimal.FindStringSubmatch(grouped.ReplaceAllString(number, "$1$2$3$4.${5}0")); parts == nil {
		return 0, errors.New("which is not an amount with up to two decimals")
	}
	n, err := strconv.ParseInt(parts[1]+(parts[2] + "00")[:2], 10, 64)
	switch {
	case err != nil || Amount(n) > Max:
		return 0, fmt.Errorf("which is over %v", Max)
	case n == 0:
		return 0, ErrZero
	}
	return Amount(n), nil
}

// CurrencyOf returns the sign or letters that an amount was written with.
func CurrencyOf(text string) Currency {
	return Currency(strings.TrimSpace(strings.Trim(text, "0123456789.,-' ")))
}

// ErrZero is the error of [Parse] for an amount of nothing.
var ErrZero = errors.New("which is nothing")
