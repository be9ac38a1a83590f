package store

import "github.com/kiosk/kiosk/internal/arcade/books"

// When the updater undoes an update, it puts back the saves from before, and leaves
// those of the failed version beside them under these names.
var undoneNames = []string{"undone." + saveName, "undone." + previousName}

// withUndoneMoney returns r with the money that an undone update took. Its files go
// at the next save. Until then this gives the same again, and afterwards it adds nothing.
func (s *Store) withUndoneMoney(r books.Record) books.Record {
	for _, name := range undoneNames {
		c := s.folder.readCopy(name)
		if c.absent() {
			continue
		}
		s.spent = append(s.spent, name)
		// A newer format still has these names for its money.
		if _, body, err := unseal(c.data); err == nil {
			if undone, err := decodeBody(s.folder.Program, body); err == nil {
				r = r.WithMoneyOf(undone)
			}
		}
	}
	return r
}

// removeSpent leaves a file that it cannot remove for the next start.
func (s *Store) removeSpent() {
	for _, name := range s.spent {
		_ = s.folder.Remove(name)
	}
	s.spent = nil
}

// takeUndoneMoney follows the restoring of a backup, which the failed version would have restored too.
func (k *Keeper) takeUndoneMoney() {
	if !k.claimed {
		return
	}
	before := k.books.Record()
	after := k.worker.store.withUndoneMoney(before)
	if coins := after.Audits.Coins - before.Audits.Coins; coins > 0 {
		k.books.Rebase(after, before)
		k.cfg.Log.Info("kept the money that an undone update took", "coins", coins)
	}
}
