package sim

const wavesDealt = 16

// waveHealths is each wave's base health, in a version whose waves are dealt.
type waveHealths [wavesDealt]int

var (
	// dealtBossTenths has less for the king, who is armoured.
	dealtBossTenths = [...]int{Jack: 100, Queen: 110, King: 90}

	firstAct = [wavesPerAct]wavePlan{
		{kinds: bugKinds{Ant}},
		{kinds: bugKinds{Mite}},
		{kinds: bugKinds{Silverfish}},
		{kinds: bugKinds{Ant}, boss: Jack, bossTenths: 55},
	}
)

const (
	firstModifiedWave = 6
	firstMixedAct     = 3
)

// plan gives each act after the first all four species, and the three
// modifiers on the waves before its boss, in orders that the seed decides.
func (h waveHealths) plan(seed Seed, number int) wavePlan {
	act, place := actOf(number), (number-1)%wavesPerAct
	plan := firstAct[place]
	if act > 1 {
		d := newDice(seed, waveDice, act)
		kinds, modifiers := bugKinds{Ant, Silverfish, Beetle, Mite}, [...]Modifier{Rush, Mend, Fog}
		shuffle(&d, kinds[:])
		shuffle(&d, modifiers[:])
		plan = wavePlan{kinds: bugKinds{kinds[place]}}
		if act >= firstMixedAct {
			plan.kinds[1] = kinds[(place+1)%len(kinds)]
		}
		if place == wavesPerAct-1 {
			plan.boss = dealtBoss(seed, act)
			plan.bossTenths = dealtBossTenths[plan.boss]
		} else if number >= firstModifiedWave {
			plan.modifier = modifiers[place]
		}
	}
	plan.base = h[number-1]
	return plan
}

// dealtBoss returns who ends an act after the first.
func dealtBoss(seed Seed, act int) BugKind {
	if act == actOf(wavesDealt) {
		return King
	}
	d, bosses := newDice(seed, bossDice, 0), [...]BugKind{Jack, Queen, King}
	shuffle(&d, bosses[:])
	return bosses[act-2]
}
