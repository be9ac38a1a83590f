package sim

// Check any change to these numbers with internal/holdem/balance.
var (
	// dealtHealth is each wave's base health.
	dealtHealth = [...]int{
		12, 26, 55, 100,
		270, 460, 700, 1050,
		1700, 2550, 3650, 5000,
		7100, 9400, 12300, 17500,
	}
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

// dealtPlan gives each act after the first all four species, and the three
// modifiers on the waves before its boss, in orders that the seed decides.
func dealtPlan(seed Seed, number int) wavePlan {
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
	plan.base = dealtHealth[number-1]
	return plan
}

// dealtBoss returns who ends an act after the first.
func dealtBoss(seed Seed, act int) BugKind {
	if act == actOf(len(dealtHealth)) {
		return King
	}
	d, bosses := newDice(seed, bossDice, 0), [...]BugKind{Jack, Queen, King}
	shuffle(&d, bosses[:])
	return bosses[act-2]
}
