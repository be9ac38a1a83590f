package session

import "slices"

func (s *Session) scored() bool { return s.shape.TopTen != nil }

// nameTopTens asks the game only when the settings change, since a name may be allocated.
func (s *Session) nameTopTens() {
	now := s.books.Settings()
	if now == s.namedFor {
		return
	}
	s.namedFor = now
	s.topTens = append(s.topTens[:0], s.shape.TopTen(now, 1))
	s.pairsTopTen = s.topTens[0]
	if s.shape.Seating == DropIn {
		s.pairsTopTen = s.shape.TopTen(now, 2)
	}
	s.topTens = append(s.topTens, s.pairsTopTen)
	if s.shape.PastTopTens != nil {
		s.topTens = append(s.topTens, s.shape.PastTopTens(now)...)
	}
}

// chooseTopTen picks the top ten that one player plays for.
func (s *Session) chooseTopTen() {
	if !s.scored() {
		return
	}
	s.nameTopTens()
	s.state.TopTenName = s.topTens[0]
}

// hasPairsTopTen reports whether two are playing for a top ten of their own, which has both their initials.
func (s *Session) hasPairsTopTen() bool {
	return s.scored() && s.joined && s.pairsTopTen != s.topTens[0]
}

// turnTopTen goes on to the next top ten of attract mode that has a score, if there is one.
func (s *Session) turnTopTen() bool {
	for i := slices.Index(s.topTens, s.state.TopTenName) + 1; i < len(s.topTens); i++ {
		if name := s.topTens[i]; slices.Index(s.topTens, name) == i && len(s.books.Record().TopTens[name]) > 0 {
			s.state.TopTenName = name
			return true
		}
	}
	return false
}
