"""Checks the manifests on standard input against their schemas, refusing unknown fields. Prints a line for each."""

import sys

import kubernetes_validate
import pydantic
import yaml
from cloudcoil.models.keda.v1alpha1 import ScaledObject
from cloudcoil.models.prometheus_operator.v1 import PrometheusRule, ServiceMonitor

CUSTOM = {"ScaledObject": ScaledObject, "PrometheusRule": PrometheusRule, "ServiceMonitor": ServiceMonitor}

for manifest in filter(None, yaml.safe_load_all(sys.stdin)):
    try:
        if model := CUSTOM.get(manifest["kind"]):
            model.model_validate(manifest, extra="forbid", by_alias=True, by_name=False)
        else:
            kubernetes_validate.validate(manifest, sys.argv[1], strict=True)
        print(manifest["kind"], "is valid")
    except (pydantic.ValidationError, kubernetes_validate.ValidationError) as error:
        print(manifest["kind"], "is refused:", *str(error).split()[:50])
