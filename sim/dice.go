package sim

// dice are random numbers for one purpose. Each purpose has its own, made from the
// seed, so that nothing a player does changes what else is dealt.
type dice uint64

type dicePurpose uint64

const (
	deckDice dicePurpose = iota
	waveDice
	bossDice
	tableDice
	charmDice
	offerDice
)

func newDice(seed Seed, purpose dicePurpose, round int) dice {
	return dice(mix(mix(uint64(seed)) + uint64(purpose)<<32 + uint64(round)))
}

// roll returns a number from 0 to n-1. The bias is under 1 in 2^58.
func (d *dice) roll(n int) int {
	*d += golden
	return int(mix(uint64(*d)) % uint64(n))
}

func shuffle[T any](d *dice, items []T) {
	for i := range items {
		j := d.roll(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// golden and mix are the increment and the output function of SplitMix64.
const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
