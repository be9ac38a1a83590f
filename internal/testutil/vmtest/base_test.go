//go:build vm

package vmtest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// smallBase makes $base, the least that passes for Raspberry Pi OS. $1 runs in its
// files, and may set the partitions' sizes in MiB. $2 runs on the finished image.
const smallBase = `mkdir -p files/boot files/root/etc/systemd/system files/root/var/lib/dpkg files/root/var/cache
	cd files
	echo 'console=serial0,115200 console=tty1 rootwait quiet init=/first' >boot/cmdline.txt
	echo '[cm4]' >boot/config.txt
	echo 'PARTUUID=1-01 /boot/firmware vfat defaults 0 2' >root/etc/fstab
	printf 'root:*:1::\npi:!:1::\n' >root/etc/shadow
	printf 'Package: %s\nStatus: install ok installed\nArchitecture: arm64\nVersion: 1\n\n' alsa-utils dpkg systemd udev >root/var/lib/dpkg/status
	boot=16 root=64
	eval "$1"
	cd ..
	truncate -s $((1 + boot + root))M "$base"
	printf '1MiB,%dMiB,c\n,,83\n' $boot | sfdisk -q "$base"
	mkfs.vfat --offset 2048 "$base" $((boot << 10)) >/dev/null 2>&1
	mcopy -i "$base@@1M" files/boot/* ::
	mke2fs -q -t ext4 -d files/root -E offset=$(((1 + boot) << 20)) "$base" ${root}M
	eval "$2"`

// makeImage runs the Makefile's target on a small base, checks that the base is as it was, and returns the output's folder.
func makeImage(t *testing.T, inFiles, onImage string) (said, out string) {
	t.Helper()
	dir := t.TempDir()
	base, out := filepath.Join(dir, "a base's name.img"), filepath.Join(dir, "out")
	vmtest.Host(t, `cd "$3"; base=$4`+"\n"+smallBase, inFiles, onImage, dir, base)
	sum := func() string { return vmtest.Host(t, `cat "$1" 2>&1 | cksum`, base) }
	before := sum()
	said = vmtest.Host(t, `umask 077; make -s image BASE="$1" DEB="$2" DIST="$3" 2>&1 || echo failed`, base, vmtest.Package(t, vmtest.Release), out)
	if sum() != before {
		t.Error("the base has changed")
	}
	return said, out
}

func TestABaseThatWillNotDo(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ want, inFiles, onImage string }{
		{"cannot be read: no such file", "", `rm "$base"`},
		{"is not a card image", "", `: >"$base"`},
		{"is not a card image", "", `seq 100000 | xz >"$base"`},
		{"is a folder", "", `rm "$base"; mkdir "$base"`},
		{"is cut short", "", `truncate -s 30M "$base"`},
		{"cannot be unpacked, so download it again", "", `xz -0 <"$base" | head -c -99 >cut; mv cut "$base"`},
		{"does not have a FAT partition and then a Linux one", "", `sfdisk -q --delete "$base" 2`},
		{"has a root partition that is damaged", "", `dd if=/dev/zero of="$base" bs=1M seek=17 count=60 conv=notrunc status=none`},
		{"has no cmdline.txt", "rm boot/cmdline.txt", ""},
		{"does not mount its boot partition at /boot/firmware", "sed -i s,/firmware,, root/etc/fstab", ""},
		{"is for armhf", "sed -i s/arm64/armhf/ root/var/lib/dpkg/status", ""},
		{"has a desktop", "sed -i s/udev/lightdm/ root/var/lib/dpkg/status", ""},
		{"lacks alsa-utils", "sed -i s/alsa-utils/other/ root/var/lib/dpkg/status", ""},
		{`lets "pi" log in`, `sed -i 's/!/$y$hash/' root/etc/shadow`, ""},
		{`lets "root" log in`, `sed -i 's/\*//' root/etc/shadow`, ""},
		{"has no room: its root partition has", "root=24", ""},
		{"has no room: its boot partition has", "head -c 15M /dev/zero >boot/big", ""},
	} {
		said, out := makeImage(t, test.inFiles, test.onImage)
		if left, _ := os.ReadDir(out); !strings.Contains(said, "name.img "+test.want) || !strings.HasSuffix(said, "failed") || len(left) > 0 {
			t.Errorf("want %q and nothing written; got %v and:\n%s", test.want, left, said)
		}
	}
}

func TestTheImageOfASmallBase(t *testing.T) {
	t.Parallel()
	said, out := makeImage(t, "", `xz -0 "$base"; mv "$base.xz" "$base"`)
	stem := filepath.Join(out, "kiosk_1.0.0")
	if !strings.HasSuffix(said, "\n"+stem+".img.xz\n"+stem+".rpi-imager-manifest") {
		t.Fatal(said)
	}
	got := vmtest.Host(t, `cd "$1"
		xz -dk *.xz
		for fact in "$(sha256sum *.img | cut -c -64)" '"init_format": "systemd"' "file://$PWD/kiosk_1.0.0.img.xz"; do grep -qF "$fact" *manifest; done
		debugfs -R 'cat /var/cache/kiosk.deb' "kiosk_1.0.0.img?offset=$((17 << 20))" 2>/dev/null | cmp - "$2"
		debugfs -R 'stat /etc/systemd/system/cabinet-install.service' "kiosk_1.0.0.img?offset=$((17 << 20))" 2>&1 | grep -o 'Mode: *[0-7]*'
		mtype -i kiosk_1.0.0.img@@1M ::kiosk.toml | grep -q free_play
		for file in cmdline config; do mtype -i kiosk_1.0.0.img@@1M ::$file.txt; done`, out, vmtest.Package(t, vmtest.Release))
	if want := "Mode:  0644\nconsole=serial0,115200 console=tty3 rootwait init=/first quiet nosplash loglevel=3 logo.nologo vt.global_cursor_default=0\n" +
		"[cm4]\n\n[all]\ndisable_splash=1"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if again := vmtest.Host(t, `make -s image BASE="$1" DEB="$2" DIST="$3" 2>&1 || true`, stem+".img.xz", vmtest.Package(t, vmtest.Release), out); !strings.Contains(again, "already") {
		t.Error(again)
	}
}

func TestTheImageOfAnotherGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	vmtest.Host(t, `cd "$3"; base=$3/base.img`+"\n"+smallBase, "", "", dir)
	got := vmtest.Host(t, `deb=$(go run ./cmd/kiosk-deb -out "$1" -version 1 -name dash examples/smallest)
		go build -o "$1" ./cmd/kiosk-image
		cd "$1"
		./kiosk-image base.img "$deb" >log 2>&1 && xz -d dist/dash_1.img.xz
		root() { debugfs -R "cat $1" "dist/dash_1.img?offset=$((17 << 20))" 2>/dev/null; }
		root /var/cache/kiosk-game-dash.deb | cmp - dash_1_arm64.deb
		root /etc/systemd/system/cabinet-install.service | grep -e 'dpkg ' -e ' enable '

		dpkg-deb -R "$deb" old
		sed -i s/kiosk-game-dash/dash/ old/DEBIAN/control
		mv old/usr/lib/systemd/system/kiosk-game-dash.service old/usr/lib/systemd/system/dash.service
		dpkg-deb -Znone -b old >log
		./kiosk-image base.img old.deb 2>&1 | tail -n 1`, dir)
	if want := "ExecStart=dpkg --install /var/cache/kiosk-game-dash.deb\nExecStart=systemctl --no-reload enable kiosk-game-dash.service\n" +
		"kiosk-image: old.deb could replace a package of the system's named dash: make it again with this release's kiosk-deb"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
