// Package money reads and writes amounts of money, which are always whole numbers.
package money

import (
	"cmp"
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

var (
	// marked splits an amount into what stands before its number, the number, and what follows.
	marked = regexp.MustCompile(`^(\pL{2,}\.|[\pL\p{Sc}]*) *([\d.,][\d., ']*?)(?:[.,/]-)? *([\pL\p{Sc}]+\.?)?$`)
	// signAsPoint matches 1€50.
	signAsPoint = regexp.MustCompile(`^(\d+) ?(\p{Sc})(\d\d)$`)
	// undecided matches 1.000 and 1,000, which are one or a thousand by country.
	undecided = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	decimal   = regexp.MustCompile(`^(\d*)(?:[.,](\d{1,2})0*)?$`)
	grouped   = regexp.MustCompile(`^([1-9]\d{0,2})(?:,(\d{3})\.|\.(\d{3}),|[ '](\d{3})(?:[.,]|$))(\d\d)?$`)
)

// ErrZero is the error of [Parse] for an amount of nothing.
var ErrZero = errors.New("which is nothing")

// Parse reads an amount above zero, such as 0.50, 0,50, £0.50, 50p or 100円, and returns
// the unit that it was written with. Its errors end a sentence that begins "it cannot be that, ...".
func Parse(text string) (Amount, Unit, error) {
	number, unit, err := split(text)
	if err != nil {
		return 0, "", err
	}
	n, err := hundredths(number, unit.decimals())
	if unit.isSmall() {
		n /= 100
	}
	switch {
	case err != nil:
		return 0, "", err
	case n > Max:
		return 0, "", errTooLarge
	case n == 0:
		return 0, "", ErrZero
	}
	return n, unit, nil
}

var errTooLarge = fmt.Errorf("which is over %v", Max)

// split parts the number from its unit.
func split(text string) (number string, unit Unit, err error) {
	parts := marked.FindStringSubmatch(signAsPoint.ReplaceAllString(text, "$1.$3$2"))
	if parts == nil {
		return "", "", errors.New("which is not an amount")
	}
	before, number, after := Unit(parts[1]), parts[2], Unit(parts[3])
	unit, hasPoint := cmp.Or(before, after), strings.ContainsAny(number, ".,")
	switch {
	case !before.isKnown() || !after.isKnown() || before.isSmall() && before != "¢":
		return "", "", errors.New("which has a unit that the cabinet does not know")
	case before != "" && (!after.In(before) || after.isSmall() && !hasPoint): // £1.50p is common, and clear
		return "", "", fmt.Errorf("which could be in %s or in %s", before, after)
	case unit.isSmall() && hasPoint:
		return "", "", fmt.Errorf("which could mean %s or a hundredth of that", number)
	}
	return number, unit, nil
}

// hundredths reads a number of a currency that has so many decimals.
func hundredths(number string, decimals int) (Amount, error) {
	if undecided.MatchString(number) {
		whole, mark, rest := number[:len(number)-4], number[len(number)-4], number[len(number)-3:]
		switch {
		case decimals == 0:
			number = whole + rest
		case decimals < 3 || mark == ',':
			return 0, fmt.Errorf("which could mean %s or %s", strings.TrimSuffix(strings.TrimRight(whole+"."+rest, "0"), "."), whole+rest)
		}
	}
	parts := decimal.FindStringSubmatch(grouped.ReplaceAllString(number, "$1$2$3$4.${5}0"))
	if parts == nil {
		return 0, errors.New("which is not an amount with up to two decimals")
	}
	n, err := strconv.ParseInt(parts[1]+(parts[2] + "00")[:2], 10, 64)
	if err != nil {
		return 0, errTooLarge
	}
	return Amount(n), nil
}
