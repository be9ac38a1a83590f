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
		{"has a newer kind of ext4 than this machine's e2fsprogs knows", "", `debugfs -w -R 'feature FEATURE_C20' "$base?offset=$((17 << 20))" >/dev/null 2>&1`},
		{"lacks alsa-utils, and its sources cannot provide that", "sed -i s/alsa-utils/other/ root/var/lib/dpkg/status", ""},
		{`lets "pi" log in`, `sed -i 's/!/$y$hash/' root/etc/shadow`, ""},
		{`lets "root" log in`, `sed -i 's/\*//' root/etc/shadow`, ""},
		{"has no room: its root partition has", "root=24", `truncate -s +2M "$base"; echo 41MiB,,83 | sfdisk -q --append "$base"`},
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
	if want := "Mode:  0644\nconsole=serial0,115200 console=tty3 rootwait init=/first quiet nosplash loglevel=3 logo.nologo vt.global_cursor_default=0 cgroup_enable=memory\n" +
		"[cm4]\n\n[all]\ndisable_splash=1"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if again := vmtest.Host(t, `make -s image BASE="$1" DEB="$2" DIST="$3" 2>&1 || true`, stem+".img.xz", vmtest.Package(t, vmtest.Release), out); !strings.Contains(again, "already") {
		t.Error(again)
	}
}

// repository is for [smallBase]. It gives the base a source of its own, in a folder, which is signed as Raspberry Pi OS's
// is. In that, love needs two more packages, of which one is newer than the base's.
const repository = `export GNUPGHOME=$PWD/../keys
	mkdir -p -m 700 ../keys ../repo root/etc/apt/sources.list.d root/usr/share/keyrings
	gpg -q --batch --passphrase '' --quick-generate-key test@test.example ed25519 2>/dev/null
	gpg --export >root/usr/share/keyrings/test.pgp
	package() {
		mkdir -p ../tree/DEBIAN
		printf '%s\n' "Package: $1" 'Version: 2' 'Architecture: arm64' 'Maintainer: A <a@a.example>' 'Description: a' "Depends: $2" "Installed-Size: $3" ${4:+"Conflicts: $4"} >../tree/DEBIAN/control
		dpkg-deb -b ../tree ../repo >/dev/null
	}
	package love 'liblua, udev (>= 2)' 1; package liblua dpkg 1; package udev dpkg 1; package unasked dpkg 1; package large dpkg 99000; package huge dpkg 17000000; package broken gone 1; package clash dpkg 1 systemd
	(cd ../repo; dpkg-scanpackages . >Packages 2>/dev/null
		printf 'Date: %s\nSHA256:\n %s %s Packages\n' "$(date -Ru)" $(sha256sum <Packages | cut -c -64) $(wc -c <Packages) | gpg --clearsign >InRelease)
	gpgconf --kill all
	printf 'Types: deb\nURIs: copy:%s/../repo\nSuites: ./\nSigned-By: /usr/share/keyrings/test.pgp\n' "$PWD" >root/etc/apt/sources.list.d/test.sources
`

func TestAnImageBringsThePackagesThatItsBaseLacks(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ with, inFiles, want string }{
		{"love,udev", "", "liblua.deb love.deb udev.deb"},
		{"udev", "rm -r ../repo", ""}, // which needs no network
		{"love", "rm -r ../repo", "lacks love, and the lists of its sources cannot be fetched"},
		{"love", "rm ../repo/liblua*", "lacks love, and that cannot be fetched"},
		{"love", ": >root/usr/share/keyrings/test.pgp", "NO_PUBKEY"},
		{"unknown", "", "lacks unknown, and its sources cannot provide that: Depends: unknown but it is not installable"},
		{"broken", "", "broken : Depends: gone"},
		{"clash", "", "lacks clash, and that conflicts with what it has: it would remove systemd"},
		{"liblua", "sed -i /Signed/d root/etc/apt/*/*; mkdir root/etc/apt/trusted.gpg.d; ln -s /usr/share/keyrings/test.pgp root/etc/apt/trusted.gpg.d/test.gpg", "liblua.deb"},
		{"large", "", "large.deb"}, // for which the root grows
		{"huge", "", "an image may have 16 GiB"},
		{"love;id", "", `"love;id" is not one`},
	} {
		dir := t.TempDir()
		vmtest.Host(t, `cd "$3"; base=$3/base.img`+"\n"+smallBase, repository+test.inFiles, "", dir)
		got := vmtest.Host(t, `make -s image BASE="$1/base.img" DEB="$2" DIST="$1/an out" WITH="$3" >"$1/log" 2>&1 || { cat "$1/log"; ls -A "$1/an out" 2>/dev/null || true; exit; }
			cd "$1/an out"; xz -d *.xz
			if [ "$3" = large ]; then
				test $(sfdisk -lqo end *.img | tail -n 1) = $(($(wc -c <kiosk_1.0.0.img) / 512 - 1))
				test $(dumpe2fs -h "kiosk_1.0.0.img?offset=$((17 << 20))" 2>&1 | sed -n 's/^Free blocks://p') -gt 99000
			fi
			debugfs -R 'ls -p /var/cache/cabinet-install' "kiosk_1.0.0.img?offset=$((17 << 20))" 2>/dev/null | grep -o '[a-z]*\.deb' | xargs | tee ../added
			awk '/^Adding/ { print $2 ".deb" }' ../log | xargs | diff - ../added`,
			dir, vmtest.Package(t, vmtest.Release), test.with)
		isRefusal := !strings.HasSuffix(test.want, ".deb") && test.want != ""
		if refused := isRefusal && strings.Contains(got, test.want) && strings.HasSuffix(got, "Error 1"); got != test.want && !refused {
			t.Errorf("with %s, want %q and got:\n%s", test.with, test.want, got)
		}
	}
}

func TestTheManifestOfABaseWithPreseed(t *testing.T) {
	t.Parallel()
	_, out := makeImage(t, `: >boot/user-data; sed -n 's/alsa-utils/rpi-preseed/; 1,5p' root/var/lib/dpkg/status >more; cat more >>root/var/lib/dpkg/status`, "")
	vmtest.Host(t, `grep '"init_format": "rpi-preseed"' "$1"/*manifest`, out)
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
		root /etc/systemd/system/cabinet-install.service | grep -e =dpkg -e ' enable '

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
