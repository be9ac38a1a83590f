//go:build unix

package main

import (
	"reflect"
	"testing"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
)

func TestTheLedgerOfRelease2Opens(t *testing.T) {
	want := ledger{Phase: onTrial, From: "0.2.0", To: "0.3.1", Starts: 2, Failed: map[dpkg.Version]string{"0.3.0": "it crashed"}}
	if got := (system{home: "../../../testdata/release-2"}).loadLedger(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
