package config_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func TestMoneyAsOperatorsWriteIt(t *testing.T) {
	for text, want := range map[string]settings.File{
		"[coins]\nprice = 0.50":                            {settings.Price: "0.50"},
		"[coins]\nprice = 0,50 # half":                     {settings.Price: "0.50"},
		"[coins]\nprice = £0.50\ncurrency = £":             {settings.Price: "0.50", settings.Currency: "£"},
		"[coins]\nprice: \"0,50 €\"":                       {settings.Price: "0.50", settings.Currency: "€"},
		"[coins]\ncurrency = 'MXN'\nprice = $10":           {settings.Price: "10.00", settings.Currency: "MXN"},
		"[coins]\nvalue = 20p\nprice = £1":                 {settings.CoinValue: "0.20", settings.Price: "1.00", settings.Currency: "£"},
		"[coins]\nvalue = 25¢\nprice = 50¢":                {settings.CoinValue: "0.25", settings.Price: "0.50", settings.Currency: "$"},
		"[coins]\nprice = ₹10":                             {settings.Price: "10.00", settings.Currency: "Rs"},
		"[coins]\ncurrency = ₩\nprice = ￦1,000":            {settings.Price: "1000.00", settings.Currency: "KRW"},
		"[coins]\nvalue = 20.00\nprice = 1":                {settings.CoinValue: "20.00", settings.Price: "1.00"},
		"[coins]\nvalue = 5.00\nprice = 1":                 {settings.CoinValue: "5.00", settings.Price: "1.00"},
		"[coins]\nprice = 2\ncurrency = 'zł'":              {settings.Price: "2.00", settings.Currency: "zl"},
		"[coins]\nPrice = 0.29\nvalue_2 = 1.15":            {settings.Price: "0.29", settings.CoinValue2: "1.15"},
		"coins = { value = 0.1, value_2 = 1.0 }":           {settings.CoinValue: "0.10", settings.CoinValue2: "1.00"},
		"[coins]\nprice = 2 # was price = 1.50":            {settings.Price: "2.00"},
		"[coins]\nprice = 'none' # price = 0.50":           {settings.Price: "none"},
		"coins = {\n# price = 0.50\nprice = 1.20 }":        {settings.Price: "1.20"},
		"[coins]\nprice = 0,50 # price = £1.50":            {settings.Price: "0.50"},
		"[cabinet]\nmenu_pin = 0042 # menu_pin = 1234":     {settings.MenuPIN: "0042"},
		"[coins]\nbonus_at = 0\nprice = None":              {settings.BonusAt: "none", settings.Price: "none"},
		"[coins]\nfree_play = no":                          {settings.FreePlay: "false"},
		"[cabinet]\nmenu_pin = 0042":                       {settings.MenuPIN: "0042"},
		"[output.gpio]\nstart_lamp = 4":                    {settings.StartLamp: "4"},
		"input.preset = 'usb'\noutput.gpio.start_lamp = 5": {settings.InputPreset: "usb", settings.StartLamp: "5"},
	} {
		if file := parse(text); !maps.Equal(file.Values, want) || len(file.Mistakes) > 0 {
			t.Errorf("%q: got %+v, want %v", text, file, want)
		}
	}
}

func TestABadPriceGetsItsLineAndTheLastGoodOneHolds(t *testing.T) {
	stored, _ := schema.Update(settings.Stored{}, parse("[coins]\nprice = 0.50"))
	for line, want := range map[string]string{
		"price = 0":                  `line 2: coins.price cannot be "0", since free games are set with free_play = true: use an amount`,
		"price = 0.00":               "free_play = true",
		"price = 1.000":              `cannot be "1.000", which could mean 1 or 1000: use an amount such as 0.50`,
		"PRICE = 2.500 #":            "could mean 2.5 or 2500",
		"price = 1,000":              "could mean 1 or 1000",
		"value2 = 1":                 "write value_2",
		"price = 0.50p":              "could mean 0.50 or a hundredth of that",
		"currency = '$'\nprice = £1": `line 3: coins.price is "£1", but the currency is $`,
		"value = €1\nprice = 50p":    `line 3: coins.price is "50p", but the currency is €`,
		"value = 20\nprice = 50p":    "line 2: coins.value is 20, which could mean 0.20 or 20.00: write it with its decimals",
		"price = -1":                 "not an amount",
		"price = 0.505":              "two decimals",
		"value = 0":                  "which is nothing",
		"currency = '₿'":             `the screen has no "₿"`,
		"currency = '=A'":            "up to three letters",
	} {
		file := parse("[coins]\n" + line)
		next, _ := schema.Update(stored, file)
		if price := schema.Resolve(next.File, nil).Price; len(file.Mistakes) != 1 || !strings.Contains(file.Mistakes[0].String(), want) || price != 50 {
			t.Errorf("%q gave %v, and the price %v; want %q", line, file.Mistakes, price, want)
		}
	}
}

func TestTheFirstOfAPairHasNoNumber(t *testing.T) {
	if m := parse("[coins]\nvalue_1 = 1").Mistakes; len(m) != 1 || m[0].Cure != "write value" {
		t.Error(m)
	}
}

func TestAnOutputNeverSharesAPin(t *testing.T) {
	for text, want := range map[string]string{
		"[output.gpio]\ncoin_enable = 5":                         "line 2: coin_enable is on pin 5, which start has",
		"[output.gpio]\ncoin_enable = 12\n[input.gpio.p2]\na=12": "line 2: coin_enable is on pin 12, which p2.a has",
		"[output.gpio]\nstart_lamp = 9\ncoin_enable = 9":         "line 3: coin_enable is on pin 9, which start_lamp has",
		"[output.gpio]\ncoin_enable = 2":                         "from 4 to 27",
		"[outputs]\ncoin_enable = 9":                             "skipped: if they are the pins of outputs, write [output.gpio]",
	} {
		file := parse(text)
		if _, wired := file.Values[settings.CoinEnable]; wired || len(file.Mistakes) != 1 || !strings.Contains(file.Mistakes[0].String(), want) {
			t.Errorf("%q gave %+v, want %q", text, file, want)
		}
	}
	learnt := settings.Overrides{"input.gpio.a": {Value: "9"}}
	if s := schema.Resolve(settings.File{settings.CoinEnable: "9"}, learnt); len(s.Outputs) > 0 || len(s.Cautions()) != 1 {
		t.Errorf("beside a learnt pin, the outputs are %v, with %q", s.Outputs, s.Cautions())
	}
}

func TestAMistakeDoesNotShowThePIN(t *testing.T) {
	for _, line := range []string{"menu_pin = 73915", `menu_pin = "7391`, "menu_pin 7391", "PIN 7391", "menu_pin = 7391 = 1",
		`menu_pin = "7 3 9 1 5"`, "menu_pin 7 3 9 1", "menu_pin = 7.3.9.1", "menu_pin = seven 391", "7391", "7-3-9-1", "menupin7391 = 1", "pincode 7391", "[menu_pin = 7391]",
		"free_play = no menu_pin = 7391", "name = Al menu_pin = 7391", "menu_pin = ７３９１５", "password 7391",
	} {
		if file := parse("[cabinet]\n" + line); len(file.Mistakes) != 1 || strings.ContainsAny(file.Mistakes[0].String(), "739７") {
			t.Errorf("%q gave %v", line, file.Mistakes)
		}
	}
}

func TestCoinAndServiceAreNeverOnAPlayersSwitch(t *testing.T) {
	for text, usual := range map[string]string{
		"keys.service = 'z'": "A", "keys.service = enter": "Start", "keys.service = up": "Up", "keys.service = leftalt": "B", "keys.service = 5": "Coin",
		"keys.service = code304": "A", "keys.service = padleft": "Left", "keys.coin = x": "B", "keys.coin_2 = 1": "Start", "gpio.service = 24": "A",
		"keys.service = s\nplayers = 2": "P2 B", "keys.service = o\npreset = picade": "Start", "keys.service = k\nkeys.a = k": "A", "gpio.coin = 12\ngpio.p2.up = 12": "P2 Up",

		"keys.service = f2": "", "keys.service = s": "", "keys.coin = 5": "", "keys.service = z\nno_standard_keys = a": "", "gpio.service = 24\ngpio.a = 12": "",
		"keys.service = 'z@usb-1.2'": "",
	} {
		name, value, _ := strings.Cut(strings.Split(text, "\n")[0], " = ")
		id, file := settings.ID("input."+name), parse("[input]\n"+text)
		_, counts := file.Values[id]
		if usual == "" && (len(file.Mistakes) > 0 || !counts) ||
			usual != "" && (len(file.Mistakes) != 1 || counts || !strings.HasSuffix(file.Mistakes[0].Problem, "the switch of "+usual)) {
			t.Errorf("%q gave %v, with %v", text, file.Values, file.Mistakes)
		}
		// Release 2 has stored such a line as a last good value.
		stored := settings.Stored{File: settings.File{id: strings.Trim(value, "'")}}
		next, _ := schema.Update(stored, file)
		if effective := schema.Find(id).Get(schema.Effective(next)); (effective == stored.File[id]) != (usual == "") {
			t.Errorf("%q left %s in force", text, effective)
		}
	}
}
