//go:build linux

package deploy_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"candor/daemon/testtools"
	"candor/model/hub"
	"candor/scoring/claims"
	"candor/stream"
	"candor/stream/embedded"
)

const (
	oldestKubernetes = "1.30"
	least            = "--values=testdata/least.yaml"
	everything       = "--values=testdata/everything.yaml"
	offline          = "--set=models.existingClaim=models,models.offline=true"
)

func template(t *testing.T, chart string, values ...string) *exec.Cmd {
	args := []string{"template", "prod", chart, "--namespace=ml", "--kube-version=" + oldestKubernetes + ".0", least}
	return exec.Command(testtools.Need(t, "helm"), append(args, values...)...)
}

// manifests has each of a release's objects by its kind.
type manifests map[string]gjson.Result

func parse(text string) manifests {
	all := manifests{}
	for document := range strings.SplitSeq(text, "\n---\n") {
		var value any
		if err := yaml.Unmarshal([]byte(document), &value); err != nil {
			panic(err)
		}
		object := gjson.ParseBytes(must(json.Marshal(value)))
		all[object.Get("kind").Str] = object
	}
	return all
}

func render(t *testing.T, values ...string) manifests {
	return parse(output(t, template(t, "chart", values...)))
}

func (m manifests) pod(path string) gjson.Result {
	return m["Deployment"].Get("spec.template.spec." + path)
}

// load gives a container the pod's variables and files, as the kubelet would, and returns its arguments.
func (m manifests) load(c *container, secret map[string]string, natsFiles string) (args []string) {
	for _, variable := range m.pod("containers.0.env").Array() {
		value := variable.Get("value").Str + secret[variable.Get("valueFrom.secretKeyRef.key").Str]
		c.Env = append(c.Env, variable.Get("name").Str+"="+value)
	}
	mountPath := func(volume string) string {
		return m.pod(`containers.0.volumeMounts.#(name=="` + volume + `").mountPath`).Str
	}
	for file, contents := range m["ConfigMap"].Get("data").Map() {
		c.mount(testtools.Write(c.t, file, contents.Str), mountPath("config")+"/"+file)
	}
	if mountPath("nats") != "" {
		c.mount(natsFiles, mountPath("nats"))
	}
	require.Contains(c.t, c.Env, "HF_HOME="+mountPath("models"))
	require.Equal(c.t, c.User, m.pod("securityContext.runAsUser").Raw+":"+m.pod("securityContext.runAsGroup").Raw)
	for _, arg := range m.pod("containers.0.args").Array() {
		args = append(args, arg.Str)
	}
	return args
}

func TestTheChartPassesHelmsLintAndTheSchemas(t *testing.T) {
	helm, python := testtools.Need(t, "helm"), testtools.Need(t, root+"/.venv/kubernetes/bin/python")
	var rendered string
	for _, values := range []string{least, everything, offline} {
		output(t, exec.Command(helm, "lint", "chart", "--strict", "--kube-version="+oldestKubernetes+".0", least, values))
		rendered += output(t, template(t, "chart", values))
	}
	misspelt := strings.NewReplacer("readinessProbe", "readyProbe", "maxReplicaCount", "maxReplicas").Replace(
		output(t, template(t, "chart", everything, "--show-only=templates/deployment.yaml", "--show-only=templates/scaledobject.yaml")))
	validate := exec.Command(python, "testdata/validate.py", oldestKubernetes)
	validate.Stdin = strings.NewReader(rendered + misspelt)
	verdicts := strings.Split(strings.TrimSpace(output(t, validate)), "\n")
	const objects = 4 + 8 + 4
	require.Len(t, verdicts, objects+2)
	for _, verdict := range verdicts[:objects] {
		require.Regexp(t, `^\w+ is valid$`, verdict)
	}
	require.Regexp(t, "^Deployment is refused: .*readyProbe", verdicts[objects])
	require.Regexp(t, "^ScaledObject is refused: .*maxReplicas", verdicts[objects+1])
}

func TestTheChartNamesAMistakeInItsValues(t *testing.T) {
	for value, cause := range map[string]string{
		"image.repository=":                "set image.repository",
		"image.tag=":                       "set image.tag",
		"secret=":                          "holds CANDOR_TOKEN",
		"nats.url=":                        "set nats.url",
		"nats.files.creds=user.creds":      "set nats.secret",
		"config.drain_timeout=5m":          "set drainSeconds",
		"config.web-config-file=web.yaml":  "the probes use plain HTTP",
		"models.offline=true":              "needs a models.existingClaim",
		"autoscaling.enabled=true":         "set autoscaling.prometheusURL",
		"autoscaling.enable=true":          "enable",
		"replicas=0":                       "replicas",
		"autoscaling.enabled=1,replicas=3": "boolean",

		"autoscaling.enabled=true,replicas=11": "maxReplicas must be at least replicas",
	} {
		require.Contains(t, refusal(t, template(t, "chart", "--set="+value)), cause, value)
	}
}

func TestThePodFollowsTheValues(t *testing.T) {
	plain, full, readOnly := render(t), render(t, everything), render(t, offline)
	require.Equal(t, "2", plain["Deployment"].Get("spec.replicas").Raw)
	require.False(t, full["Deployment"].Get("spec.replicas").Exists(), "an upgrade would undo the autoscaler's choice")
	require.Equal(t, full["Deployment"].Get("metadata.name").Str, full["ScaledObject"].Get("spec.scaleTargetRef.name").Str)

	const gpus, models = `containers.0.resources.limits.nvidia\.com/gpu`, `volumes.#(name=="models").`
	require.False(t, plain.pod(gpus).Exists())
	require.Equal(t, "1", full.pod(gpus).Raw)
	require.True(t, plain.pod(models+"emptyDir").Exists())
	require.Equal(t, full["PersistentVolumeClaim"].Get("metadata.name").Str, full.pod(models+"persistentVolumeClaim.claimName").Str)
	require.JSONEq(t, `{"claimName": "models", "readOnly": true}`, readOnly.pod(models+"persistentVolumeClaim").Raw)

	config := full["ConfigMap"].Get(`data.candor\.yaml`).Str
	require.Contains(t, config, "backend: cuda\n")
	require.Contains(t, config, "drain_timeout: 300s\n")
	require.Contains(t, config, "judge: null\n", "without it, the app would inherit a judge and send its text out")
	const queuedWork = 8
	require.Greater(t, full.pod("terminationGracePeriodSeconds").Int(),
		full.pod("containers.0.lifecycle.preStop.sleep.seconds").Int()+300+queuedWork)

	const checksum = "spec.template.metadata.annotations.checksum/config"
	require.NotEqual(t, plain["Deployment"].Get(checksum).Str, full["Deployment"].Get(checksum).Str)
	for label, value := range full["Service"].Get("spec.selector").Map() {
		require.Equal(t, value.Str, full["Deployment"].Get("spec.template.metadata.labels").Map()[label].Str)
	}
	for label, value := range full["ServiceMonitor"].Get("spec.selector.matchLabels").Map() {
		require.Equal(t, value.Str, full["Service"].Get("metadata.labels").Map()[label].Str)
	}
}

func TestThePackedChartHasTheImagesTagAndTheRulesThatCandorWrites(t *testing.T) {
	testtools.Need(t, "helm")
	output(t, runMake("chart"))
	release := parse(output(t, template(t, must(filepath.Glob(dist + "/candor-*.tgz"))[0], everything, "--set=image.tag=")))
	require.Equal(t, "registry.example.com/team/candor:0.1-test", release.pod("containers.0.image").Str)

	job, written := release["ServiceMonitor"].Get("spec.endpoints.0.relabelings.0.replacement").Str, t.TempDir()
	require.Equal(t, "prod-candor", job)
	output(t, candor("dashboards", "--job="+job, "--web.external-url=https://candor.example.com", "--out="+written))
	rules := parse(string(must(os.ReadFile(written + "/prometheus/candor.rules.yml"))))[""]
	require.JSONEq(t, rules.Raw, release["PrometheusRule"].Get("spec").Raw)
}

func TestTheAutoscalerReadsTheLongestLagOfItsOwnRelease(t *testing.T) {
	query := render(t, everything)["ScaledObject"].Get("spec.triggers.0.metadata.query").Str
	output(t, exec.Command(testtools.Need(t, "promtool"), "test", "rules", testtools.Write(t, "test.yaml", fmt.Sprintf(`
tests:
  - interval: 1m
    input_series:
      - {series: 'candor_queue_lag_seconds{job="prod-candor",namespace="ml",pod="a",queue="events"}', values: 40}
      - {series: 'candor_queue_lag_seconds{job="prod-candor",namespace="ml",pod="b",queue="events"}', values: 41}
      - {series: 'candor_queue_lag_seconds{job="prod-candor",namespace="ml",pod="b",queue="checked"}', values: 3}
      - {series: 'candor_queue_lag_seconds{job="prod-candor",namespace="other",queue="events"}', values: 900}
      - {series: 'candor_queue_lag_seconds{job="test-candor",namespace="ml",queue="events"}', values: 900}
    promql_expr_test:
      - {expr: %q, exp_samples: [{value: 41}]}`, query))))
}

func TestCheckConfigPassesWhatTheChartRenders(t *testing.T) {
	cert, key := testtools.Certificate(t)
	account, user := must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	creds := must(jwt.FormatUserConfig(must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account)), must(user.Seed())))
	natsFiles := filepath.Dir(testtools.Write(t, "user.creds", string(creds)))
	for file, from := range map[string]string{"ca.crt": cert, "tls.crt": cert, "tls.key": key} {
		require.NoError(t, os.Link(from, filepath.Join(natsFiles, file)))
	}
	unpacked := unpack(t, builtImage())
	check := func(values string) *exec.Cmd {
		c := *unpacked
		args := render(t, values).load(&c, nil, natsFiles)
		require.Equal(t, []string{"serve"}, args, "so the file and the variables are all that it is told")
		return c.command("check-config")
	}
	for _, values := range []string{least, everything, offline} {
		require.Equal(t, "/etc/candor/candor.yaml is sound\n", output(t, check(values)), values)
	}
	require.Contains(t, refusal(t, check("--set=nats.url=http://nats")), "--nats-url")
}

func TestTheChartsPodScoresAnEventFromAnOutsideNATS(t *testing.T) {
	const token = "a-shared-token"
	nats := must(embedded.Start(embedded.Config{
		Address: "127.0.0.1:0", Dir: t.TempDir(), Token: token, ProducerToken: "unused", Prefix: stream.DefaultPrefix,
	}, slog.New(slog.DiscardHandler)))
	t.Cleanup(nats.Stop)
	release := render(t, offline, "--set=nats.url="+nats.ClientURL(), "--set=config.stream_bytes=32MiB,config.checker=base",
		"--set=config.model=/var/cache/candor/replay,config.checker_model=/var/cache/candor/checker")
	c := unpack(t, builtImage())
	args := release.load(c, map[string]string{"CANDOR_TOKEN": token}, "")
	c.Env = append(c.Env, "CANDOR_WEB_LISTEN_ADDRESS=127.0.0.1:0")

	checker := must(claims.BuiltIn[claims.Base]()).Name
	snapshot := must(hub.FromEnv().Resolve(t.Context(), checker, "config.json", "tokenizer.json", "model.safetensors"))
	c.mount(snapshot, "/var/cache/candor/checker")
	c.mount(root+"/model/testdata/families/llama3", "/var/cache/candor/replay")
	for _, folder := range []string{"/var/lib/candor", "/var/cache/candor"} { // Both are read-only in this pod.
		require.NoError(t, os.Chmod(c.root+folder, 0o555))
	}

	d := c.start(args...)
	web := d.await(`web=(\S+)`)
	d.await("msg=ready")
	for _, probe := range []string{"startupProbe", "livenessProbe", "readinessProbe"} {
		status, body := get(t, web+release.pod("containers.0."+probe+".httpGet.path").Str)
		require.Equal(t, 200, status, probe)
		require.Regexp(t, "^(healthy|ready)\n$", body)
	}
	publish := c.command("publish")
	publish.Stdin = strings.NewReader(`{"prompt": "When?", "context": ["The museum opens at 9."], "response": "The museum opens at 11."}`)
	output(t, publish)
	require.Contains(t, output(t, c.command("watch", "--history", "--count=2")), `"tripped":true`)
	_, metrics := get(t, web+"/metrics")
	require.Contains(t, metrics, `candor_queue_lag_seconds{queue="events"}`)
	d.stop()
}
