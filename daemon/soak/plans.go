package soak

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"candor/stream"
)

type plan struct {
	name  string
	build func(*rig)
}

// keepAll is the policy of the runs in which every event is to be scored.
const keepAll = "{max_lag: 0s}"

var plans = map[string][]plan{
	"kill": {{"kill -9", func(r *rig) {
		r.embedded(r.dir)
		r.traffic.poisoned = true
		r.faults = []func(){func() { r.workers[0].kill(0) }}
	}}},
	"cluster":  {{"cluster of three", (*rig).cluster}},
	"awkward":  {{"awkward events", (*rig).awkward}},
	"disk":     {{"full disk", (*rig).fullDisk}},
	"overload": {{"overload, 10 times", (*rig).overload}},
	"scale":    {{"1 worker", scale(1)}, {"2 workers", scale(2)}, {"4 workers", scale(4)}},
	"speed": {
		{"sync on every write", func(r *rig) { r.embedded(r.dir) }},
		{"sync every second", func(r *rig) { r.embedded(r.dir, "--nats-sync-interval=1s") }},
	},
}

func (r *rig) worker(policy string, args ...string) {
	config := filepath.Join(r.dir, fmt.Sprintf("worker-%d.yaml", len(r.workers)))
	if err := os.WriteFile(config, []byte("policy: "+policy), 0o600); err != nil {
		r.fail(err)
	}
	args = append([]string{
		"soak-worker", "--config=" + config, "--web.listen-address=127.0.0.1:0", "--ack-wait=2s", "--model=" + r.Model,
	}, args...)
	r.workers = append(r.workers, r.spawn(args...))
}

// embedded starts a daemon with its own server, so that a fault of one is a fault of both.
func (r *rig) embedded(dir string, args ...string) {
	r.url = r.freeAddress()
	r.worker(keepAll, append(args, "--data-dir="+filepath.Join(dir, "data"), "--nats-listen="+r.url)...)
}

func (r *rig) node(args ...string) (address string) {
	name, address := fmt.Sprint(len(r.nodes)), r.freeAddress()
	r.nodes = append(r.nodes,
		r.spawn(append([]string{"soak-node", "--name=" + name, "--dir=" + filepath.Join(r.dir, name), "--listen=" + address}, args...)...))
	return address
}

// scale gives each worker a scorer of 200 events a second.
func scale(workers int) func(*rig) {
	return func(r *rig) {
		r.url = r.node()
		for range workers {
			r.worker(keepAll, "--nats-url="+r.url, "--delay=5ms")
		}
	}
}

// overload sends ten times what the scorer takes. The server is outside, so that the memory is the worker's alone.
func (r *rig) overload() {
	r.url, r.traffic.perSecond = r.node(), 2000
	r.worker("{max_lag: 2s}", "--nats-url="+r.url, "--delay=5ms")
}

func (r *rig) cluster() {
	const size = 3
	routes := []string{r.freeAddress(), r.freeAddress(), r.freeAddress()}
	nowhere := r.link(routes[0])
	nowhere.cut.Store(true)
	var addresses []string
	var ofNode [size][]*link
	for i := range size {
		var peers []string
		for j := range size {
			if j != i {
				l := r.link(routes[j])
				peers, ofNode[i], ofNode[j] = append(peers, "nats://"+l.address), append(ofNode[i], l), append(ofNode[j], l)
			}
		}
		addresses = append(addresses, r.node("--route="+routes[i], "--peers="+strings.Join(peers, ","), "--advertise="+nowhere.address))
	}
	r.url, r.traffic.poisoned = strings.Join(addresses, ","), true
	var ofWorker []*link
	var through []string
	for _, address := range addresses {
		l := r.link(address)
		ofWorker, through = append(ofWorker, l), append(through, l.address)
	}
	r.worker(keepAll, "--nats-url="+strings.Join(through, ","))
	r.worker(keepAll, "--nats-url="+r.url)
	// Longer than the workers' ack wait, so that the jobs they hold go to others.
	outage := max(r.FaultEvery, 3*time.Second)
	r.faults = []func(){
		func() { r.nodes[r.leader(stream.Events)].kill(outage); sleep(r.life, outage) },
		func() { cut(r.life, outage, ofWorker) },
		func() { cut(r.life, outage, ofNode[r.leader(stream.Scores)]) },
		func() { r.workers[1].kill(0) },
	}
}

// leader returns the node that leads a stream, or during an election the first.
func (r *rig) leader(topic stream.Topic) int {
	ctx, cancel := context.WithTimeout(r.life, time.Second)
	defer cancel()
	s, err := r.client.JetStream.Stream(ctx, r.client.Prefix.Stream(topic))
	if err != nil {
		return 0
	}
	return max(slices.Index([]string{"0", "1", "2"}, s.CachedInfo().Cluster.Leader), 0)
}

func (r *rig) fullDisk() {
	const largest = 4 << 30
	var disk syscall.Statfs_t
	if err := syscall.Statfs(r.SmallDisk, &disk); err != nil || disk.Blocks*uint64(disk.Bsize) > largest {
		r.fail(errors.Join(err, fmt.Errorf("%s must be on a file system of at most 4 GiB, since that will be filled", r.SmallDisk)))
		return
	}
	dir, err := os.MkdirTemp(r.SmallDisk, "candor-soak")
	if err != nil {
		r.fail(err)
		return
	}
	r.embedded(dir)
	r.children.Go(func() {
		<-r.life.Done()
		time.Sleep(time.Second) // The daemon is being killed.
		os.RemoveAll(dir)
	})
	r.faults = []func(){func() {
		ballast, err := os.Create(filepath.Join(dir, "ballast"))
		if err != nil {
			r.fail(err)
			return
		}
		defer os.Remove(ballast.Name())
		defer ballast.Close()
		// It keeps on writing, to take what the queue frees as it drains.
		block := make([]byte, 1<<20)
		for full := time.Duration(0); full < r.FaultEvery && r.life.Err() == nil; {
			if _, err := ballast.Write(block); err != nil {
				time.Sleep(10 * time.Millisecond)
				full += 10 * time.Millisecond
			}
		}
	}}
}
