package sim

// fixedWaves is tuned so that the danger rises smoothly, which health does not: a
// fast wave needs far less of it.
var fixedWaves = [Waves]wavePlan{
	{kinds: bugKinds{Ant}, base: 16},
	{kinds: bugKinds{Ant}, base: 32},
	{kinds: bugKinds{Silverfish}, base: 56},
	{kinds: bugKinds{Ant}, base: 80, boss: Jack, bossTenths: 70},

	{kinds: bugKinds{Beetle}, base: 200},
	{kinds: bugKinds{Mite}, base: 230},
	{kinds: bugKinds{Ant, Silverfish}, modifier: Rush, base: 260},
	{kinds: bugKinds{Ant}, base: 380, boss: Queen, bossTenths: 110},

	{kinds: bugKinds{Ant, Beetle}, modifier: Mend, base: 540},
	{kinds: bugKinds{Silverfish, Mite}, base: 620},
	{kinds: bugKinds{Beetle, Silverfish}, modifier: Fog, base: 920},
	{kinds: bugKinds{Beetle}, base: 1050, boss: King, bossTenths: 120},

	{kinds: bugKinds{Ant}, modifier: Rush, base: 950},
	{kinds: bugKinds{Mite}, modifier: Mend, base: 1450},
	{kinds: bugKinds{Silverfish}, modifier: Fog, base: 1100},
	{kinds: bugKinds{Silverfish}, base: 1600, boss: Jack, bossTenths: 95},

	{kinds: bugKinds{Beetle}, modifier: Rush, base: 1750},
	{kinds: bugKinds{Ant, Mite}, modifier: Fog, base: 2050},
	{kinds: bugKinds{Silverfish, Beetle}, modifier: Mend, base: 1850},
	{kinds: bugKinds{Mite}, base: 2250, boss: Queen, bossTenths: 100},

	{kinds: bugKinds{Ant, Beetle}, modifier: Fog, base: 3000},
	{kinds: bugKinds{Silverfish, Mite}, modifier: Mend, base: 1850},
	{kinds: bugKinds{Ant, Silverfish, Beetle, Mite}, modifier: Rush, base: 2800},
	{kinds: bugKinds{Ant, Silverfish, Beetle}, base: 3300, boss: King, bossTenths: 100},
}

func fixedPlan(_ Seed, number int) wavePlan { return fixedWaves[number-1] }
