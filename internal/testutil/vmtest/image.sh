#!/bin/sh
# Builds the virtual cabinet's guest in the folder $1: a plain Debian for arm64
# (root.img), a kernel and an initramfs. $2 is the suite, or empty for the host's,
# and $3 is the kernel's flavour. Needs root. The harness caches the result under
# a hash of this file, so any edit here makes a new image.
set -eu
PATH=$PATH:/usr/sbin:/sbin
out=$1
export KERNEL="linux-image-$3"
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
chmod 755 "$work"
root=$work/root

# The packages' own scripts are arm64 programs.
binfmt=/proc/sys/fs/binfmt_misc
[ -e $binfmt/register ] || mount -t binfmt_misc binfmt_misc $binfmt
[ -e $binfmt/qemu-aarch64 ] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >$binfmt/register

# The guest comes from the host's own mirror.
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' "Codename: $suite" | head -n 1)
[ -n "$mirror" ] || { echo "apt knows no Debian source for $suite: run apt-get update" >&2; exit 1; }
suite=${2:-$suite}

# The kernel is unpacked and not installed, which would run initramfs-tools
# for ten minutes under emulation. The rest is for the initramfs alone.
cat >"$work/unpack" <<'HOOK'
#!/bin/sh -eu
cd "$1/.."
export APT_CONFIG="$MMDEBSTRAP_APT_CONFIG"
kernel=$(apt-cache depends "$KERNEL" | sed -n 's/.*Depends: \(linux-image-.*\)/\1/p' | head -n 1)
apt-get -o APT::Sandbox::User=root download "$kernel" busybox-static overlayroot initramfs-tools-core
for deb in *.deb; do dpkg -x "$deb" unpacked; done
HOOK
chmod +x "$work/unpack"
mmdebstrap --mode=root --arch=arm64 --variant=apt \
	--include=systemd,systemd-sysv,udev,dbus,kmod,login,e2fsprogs,dosfstools,alsa-utils,gpiod \
	--aptopt='Acquire::Check-Valid-Until "false"' --aptopt='Acquire::Check-Date "false"' \
	--customize-hook="$work/unpack" \
	"$suite" "$root" "deb $mirror $suite main"

modules=$(find "$work/unpacked" -type d -path '*/lib/modules/*' -prune)
version=$(basename "$modules")
mkdir -p "$root/lib/modules"
mv "$modules" "$root/lib/modules/"
depmod -b "$root" "$version"
cp "$work/unpacked/boot/vmlinuz-$version" "$out/kernel"

# As on a Pi, the boot partition is FAT, and is checked at each start. /host is a folder of the test's.
mkdir -p "$root/boot/firmware" "$root/host"
echo cabinet >"$root/etc/hostname"
cat >"$root/etc/fstab" <<'FSTAB'
/dev/vda / ext4 defaults,noatime 0 0
/dev/vdb /boot/firmware vfat defaults 0 2
host /host 9p trans=virtio,ro,msize=524288 0 0
FSTAB

# The harness's way in: a root shell on a virtual serial port.
cat >"$root/etc/systemd/system/harness.service" <<'UNIT'
[Unit]
After=multi-user.target dev-virtio\x2dports-shell.device
Requires=dev-virtio\x2dports-shell.device
[Service]
ExecStart=sh -c 'exec <>/dev/virtio-ports/shell >&0 2>&0; echo ready; exec sh'
UNIT
ln -s ../harness.service "$root/etc/systemd/system/multi-user.target.wants/"

# Work that only costs time under emulation.
for unit in apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer \
	e2scrub_reap.service ldconfig.service fstrim.timer serial-getty@ttyAMA0.service \
	dev-hugepages.mount dev-mqueue.mount sys-kernel-debug.mount sys-kernel-tracing.mount \
	modprobe@configfs.service modprobe@dm_mod.service modprobe@efi_pstore.service \
	modprobe@fuse.service modprobe@loop.service; do
	ln -s /dev/null "$root/etc/systemd/system/$unit"
done
# Most of udev's work at boot is for drivers, terminals and other things with no rule that matters.
mkdir -p "$root/etc/systemd/system/systemd-udev-trigger.service.d"
cat >"$root/etc/systemd/system/systemd-udev-trigger.service.d/quick.conf" <<'UNIT'
[Service]
ExecStart=
ExecStart=udevadm trigger --type=devices --action=add -S tty -S vc -S mem -S memory -S bdi -S workqueue
UNIT
# The host may be busy, and a slow boot is no fault.
mkdir -p "$root/etc/systemd/system.conf.d"
printf '[Manager]\nDefaultDeviceTimeoutSec=15min\n' >"$root/etc/systemd/system.conf.d/slow.conf"
mke2fs -q -t ext4 -d "$root" "$out/root.img" 2G

initramfs=$work/initramfs
mkdir -p "$initramfs/dev" "$initramfs/root" "$initramfs/proc" "$initramfs/bin" "$initramfs/scripts"
cp "$(find "$work/unpacked" -type f -path '*/bin/busybox')" "$initramfs/busybox"
scripts=$work/unpacked/usr/share/initramfs-tools/scripts
cp "$scripts/functions" "$scripts/init-bottom/overlayroot" "$initramfs/scripts"
{
	echo '#!/busybox sh'
	echo '/busybox mount -t devtmpfs dev /dev'
	modprobe -d "$root" -S "$version" --show-depends -a virtio_pci virtio_blk crc32c_generic ext4 overlay 9pnet_virtio 9p |
		awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
		name=$(basename "$module" .xz)
		xz -dcf "$module" >"$initramfs/$name"
		echo "/busybox insmod /$name"
	done
	# The kernel hands overlayroot=... to init as a variable. The script that
	# acts on it is the one that raspi-config installs.
	cat <<'INIT'
until [ -b /dev/vda ]; do /busybox sleep 0.1; done
disk=/dev/vda
[ ! -b /dev/vda2 ] || disk=/dev/vda2 # a whole card
/busybox mount -t proc proc /proc
init=$(/busybox sed -n 's/.* init=\([^ ]*\).*/\1/p' /proc/cmdline)
if [ -n "$overlayroot" ]; then
	/busybox --install -s /bin
	/bin/mount -t ext4 -o ro $disk /root
	rootmnt=/root quiet=y /bin/sh /scripts/overlayroot
else
	/busybox mount -t ext4 $disk /root
fi
/busybox mount --move /dev /root/dev
exec /busybox switch_root /root "${init:-/sbin/init}"
INIT
} >"$initramfs/init"
chmod +x "$initramfs/init"
(cd "$initramfs" && find . | cpio --quiet -o -H newc) >"$out/initramfs"
chown -R --reference="$out" "$out"
