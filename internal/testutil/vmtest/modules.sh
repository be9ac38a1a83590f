#!/bin/sh
# Builds vkms and gpio-sim, which Debian's kernel leaves out, in the folder $1
# for the kernel file $2. Needs gcc-aarch64-linux-gnu, and no root. The harness
# caches the result under a hash of this file.
set -eu
out=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

banner=$(grep -a -o -m 1 'Linux version [0-9].* Debian [0-9][^ ]*' "$2")
release=$(echo "$banner" | cut -d ' ' -f 3) # 6.1.0-50-arm64
version=${banner##* }                       # 6.1.176-1
series=$(echo "$version" | cut -d . -f 1,2)

# An apt of its own, so that the host need not know of arm64.
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' "Codename: $suite" | head -n 1)
echo "deb [arch=$(dpkg --print-architecture),arm64] $mirror $suite main" >sources.list
mkdir -p lists/partial
cat >apt.conf <<CONF
Dir { Etc::SourceList "$work/sources.list"; Etc::SourceParts "-"; State::Lists "$work/lists"; Cache "$work"; };
APT { Architectures { "arm64"; }; Sandbox::User "$(id -un)"; };
Acquire { Check-Valid-Until "false"; Check-Date "false"; Languages "none"; };
CONF
export APT_CONFIG="$work/apt.conf"
apt-get -qq update
headers=linux-headers-$release
companions=$(apt-cache depends "$headers:arm64" | grep -Eo 'linux-(headers-.*-common|kbuild-[^:>]*)' | sort -u) ||
	{ echo "Debian no longer serves $headers: delete $(dirname "$2") to get a newer kernel" >&2; exit 1; }
apt-get -qq download $(printf "%s=$version " "$headers:arm64" "linux-source-$series" $companions)
for deb in *.deb; do dpkg -x "$deb" .; done
sed -i "s|/usr/src/|$work/usr/src/|" "usr/src/$headers/Makefile"

mkdir source
tar -C source --strip-components 1 --wildcards -xf "usr/src/linux-source-$series.tar.xz" \
	'*/drivers/gpu/drm/vkms' '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib.h' '*/kernel/irq/irq_sim.c'
mv source/drivers/gpu/drm/vkms modules
mv source/drivers/gpio/* modules
# gpio-sim's interrupts are meant to be built in, and use a function that modules cannot.
sed -E 's/irq_to_desc\((\w+)\)/irq_data_to_desc(irq_get_irq_data(\1))/' source/kernel/irq/irq_sim.c >modules/irq_sim.c
printf '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n' >>modules/irq_sim.c
echo 'obj-m += irq_sim.o gpio-sim.o' >>modules/Makefile

make -s -j "$(nproc)" -C "usr/src/$headers" M="$work/modules" ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- \
	CONFIG_DRM_VKMS=m CONFIG_DEBUG_INFO_BTF_MODULES= modules
aarch64-linux-gnu-strip --strip-debug modules/*.ko
cp modules/*.ko "$out"
