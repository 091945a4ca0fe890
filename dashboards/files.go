// Package dashboards writes all that Prometheus, Alertmanager and Grafana need to watch a daemon.
package dashboards

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"candor/alerts/rules"
	"candor/dashboards/grafana"
	"candor/dashboards/review"
)

// Write puts the files under dir, and returns their paths within it.
func Write(dir string, settings grafana.Settings, stack rules.Stack) (paths []string, err error) {
	files := map[string][]byte{"runbooks.html": review.Runbooks()}
	for name, value := range map[string]any{
		rules.RuleFile: rules.Prometheus(settings.Settings), "prometheus.yml": stack.Prometheus(), "alertmanager.yml": stack.Alertmanager(),
	} {
		if files["prometheus/"+name], err = asYAML(value); err != nil {
			return nil, err
		}
	}
	forGrafana, err := grafana.Files(settings)
	if err != nil {
		return nil, err
	}
	for name, value := range forGrafana {
		data, err := json.MarshalIndent(value, "", "  ")
		data = append(data, '\n')
		if err == nil && filepath.Ext(name) == ".yml" { // The SDK's types know only JSON.
			var plain any
			if err = json.Unmarshal(data, &plain); err == nil {
				data, err = asYAML(plain)
			}
		}
		if err != nil {
			return nil, err
		}
		files["grafana/"+name] = data
	}
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return nil, err
		}
		paths = append(paths, name)
	}
	return paths, nil
}

func asYAML(value any) ([]byte, error) {
	data := bytes.NewBufferString("# Written by `candor dashboards`.\n")
	encoder := yaml.NewEncoder(data)
	encoder.SetIndent(2)
	err := encoder.Encode(value)
	return data.Bytes(), err
}
