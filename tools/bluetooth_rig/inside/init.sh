#!/bin/busybox sh
# A laptop's first process. Its disk is the outer machine's, read-only, under a layer in memory.
set -e
/bin/busybox --install -s /bin
. /places
for module in /modules/*; do insmod "$module"; done
mkdir /outside /scratch /disk
mount -t 9p -o trans=virtio,version=9p2000.L,ro,cache=loose,msize=512000 outside /outside
mount -t tmpfs -o mode=755 none /scratch
mkdir /scratch/upper /scratch/work
mount -t overlay -o lowerdir=/outside,upperdir=/scratch/upper,workdir=/scratch/work none /disk
mount -t proc none /disk/proc
mount -t sysfs none /disk/sys
mount -t devtmpfs none /disk/dev
mount -t tmpfs -o mode=755 none /disk/run
mkdir /disk/dev/shm
mount -t tmpfs none /disk/dev/shm
ip link set lo up
chroot /disk /bin/sh "$CHECKOUT/tools/bluetooth_rig/inside/start.sh"
