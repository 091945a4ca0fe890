# Written by `candor dashboards`.
apiVersion: 1
groups:
  - folder: Candor
    interval: 1m
    name: candor
    orgId: 1
    rules:
      - annotations:
          description: More of this app's answers look wrong or unsupported than false alarms can explain.
          review_url: http://127.0.0.1:9477/#status=tripped&app={{ $labels.app | urlquery }}{{ if ne $labels.model "all models" }}&model={{ $labels.model | urlquery }}{{ end }}
          runbook_url: http://127.0.0.1:9477/runbooks#too-many-answers-trip
          summary: '{{ $labels.app }} ({{ $labels.model }}) tripped at over 14.4 times its budget in the last 1h, and still does'
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                (sum by (app, model) (increase(candor_tripped_total{job="candor"}[1h])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[1h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 14.4 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.288))
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[5m])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[5m])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 14.4 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.288))
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[1h])) >= 10
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[1h])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[1h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)) + 3 * sqrt(sum by (app, model) (increase(candor_judged_total{job="candor"}[1h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)))
                or on (app) label_replace(sum by (app) (increase(candor_tripped_total{job="candor"}[1h])) > (sum by (app) (increase(candor_judged_total{job="candor"}[1h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 14.4 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.288))
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[5m])) > (sum by (app) (increase(candor_judged_total{job="candor"}[5m])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 14.4 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.288))
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[1h])) >= 10
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[1h])) > (sum by (app) (increase(candor_judged_total{job="candor"}[1h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)) + 3 * sqrt(sum by (app) (increase(candor_judged_total{job="candor"}[1h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)),
                  "model", "all models", "", "")
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 0s
        labels:
          severity: critical
        noDataState: OK
        title: CandorHallucinationFastBurn
        uid: candorhallucinationfastburn
      - annotations:
          description: More of this app's answers look wrong or unsupported than false alarms can explain.
          review_url: http://127.0.0.1:9477/#status=tripped&app={{ $labels.app | urlquery }}{{ if ne $labels.model "all models" }}&model={{ $labels.model | urlquery }}{{ end }}
          runbook_url: http://127.0.0.1:9477/runbooks#too-many-answers-trip
          summary: '{{ $labels.app }} ({{ $labels.model }}) tripped at over 6 times its budget in the last 6h, and still does'
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                (sum by (app, model) (increase(candor_tripped_total{job="candor"}[6h])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 6 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.12))
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[30m])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[30m])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 6 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.12))
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[6h])) >= 10
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[6h])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)) + 3 * sqrt(sum by (app, model) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)))
                or on (app) label_replace(sum by (app) (increase(candor_tripped_total{job="candor"}[6h])) > (sum by (app) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 6 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.12))
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[30m])) > (sum by (app) (increase(candor_judged_total{job="candor"}[30m])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 6 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.12))
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[6h])) >= 10
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[6h])) > (sum by (app) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)) + 3 * sqrt(sum by (app) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)),
                  "model", "all models", "", "")
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 0s
        labels:
          severity: critical
        noDataState: OK
        title: CandorHallucinationSteadyBurn
        uid: candorhallucinationsteadyburn
      - annotations:
          description: More of this app's answers look wrong or unsupported than false alarms can explain.
          review_url: http://127.0.0.1:9477/#status=tripped&app={{ $labels.app | urlquery }}{{ if ne $labels.model "all models" }}&model={{ $labels.model | urlquery }}{{ end }}
          runbook_url: http://127.0.0.1:9477/runbooks#too-many-answers-trip
          summary: '{{ $labels.app }} ({{ $labels.model }}) tripped at over 1 times its budget in the last 3d, and still does'
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                (sum by (app, model) (increase(candor_tripped_total{job="candor"}[3d])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[3d])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02))
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[6h])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02))
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[3d])) >= 10
                  and sum by (app, model) (increase(candor_tripped_total{job="candor"}[3d])) > (sum by (app, model) (increase(candor_judged_total{job="candor"}[3d])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)) + 3 * sqrt(sum by (app, model) (increase(candor_judged_total{job="candor"}[3d])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)))
                or on (app) label_replace(sum by (app) (increase(candor_tripped_total{job="candor"}[3d])) > (sum by (app) (increase(candor_judged_total{job="candor"}[3d])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02))
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[6h])) > (sum by (app) (increase(candor_judged_total{job="candor"}[6h])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02))
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[3d])) >= 10
                  and sum by (app) (increase(candor_tripped_total{job="candor"}[3d])) > (sum by (app) (increase(candor_judged_total{job="candor"}[3d])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)) + 3 * sqrt(sum by (app) (increase(candor_judged_total{job="candor"}[3d])) * on (app) group_left ()
                    (max by (app) (candor_false_alarm_ratio{job="candor"}) + 1 * max by (app) (candor_budget_ratio{job="candor"})
                    or max by (app) (candor_false_alarm_ratio{job="candor"}) + 0.02)),
                  "model", "all models", "", "")
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 0s
        labels:
          severity: warning
        noDataState: OK
        title: CandorHallucinationSlowBurn
        uid: candorhallucinationslowburn
      - annotations:
          description: The app's answers or prompts are no longer like those of the day before. That may be harmless, but the false-alarm rate may no longer hold.
          review_url: http://127.0.0.1:9477/#app={{ $labels.app | urlquery }}&model={{ $labels.model | urlquery }}
          runbook_url: http://127.0.0.1:9477/runbooks#a-signal-has-drifted
          summary: The risk of {{ $labels.app }} ({{ $labels.model }}) has moved from where it was over the last day
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                abs(sum by (app, model) (increase(candor_risk_sum{job="candor"}[1h])) / (sum by (app, model) (increase(candor_risk_count{job="candor"}[1h])) >= 100)
                  - sum by (app, model) (increase(candor_risk_sum{job="candor"}[1d] offset 1h)) / (sum by (app, model) (increase(candor_risk_count{job="candor"}[1d] offset 1h)) >= 500))
                  > (histogram_quantile(0.975, sum by (app, model, le) (increase(candor_risk_bucket{job="candor"}[1d] offset 1h)))
                  - histogram_quantile(0.025, sum by (app, model, le) (increase(candor_risk_bucket{job="candor"}[1d] offset 1h)))) / 8
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 15m
        labels:
          severity: warning
        noDataState: OK
        title: CandorRiskDrift
        uid: candorriskdrift
      - annotations:
          description: The app's answers or prompts are no longer like those of the day before. That may be harmless, but the false-alarm rate may no longer hold.
          review_url: http://127.0.0.1:9477/#app={{ $labels.app | urlquery }}&model={{ $labels.model | urlquery }}
          runbook_url: http://127.0.0.1:9477/runbooks#a-signal-has-drifted
          summary: The probe of {{ $labels.app }} ({{ $labels.model }}) has moved from where it was over the last day
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                abs(sum by (app, model) (increase(candor_probe_sum{job="candor"}[1h])) / (sum by (app, model) (increase(candor_probe_count{job="candor"}[1h])) >= 100)
                  - sum by (app, model) (increase(candor_probe_sum{job="candor"}[1d] offset 1h)) / (sum by (app, model) (increase(candor_probe_count{job="candor"}[1d] offset 1h)) >= 500))
                  > (histogram_quantile(0.975, sum by (app, model, le) (increase(candor_probe_bucket{job="candor"}[1d] offset 1h)))
                  - histogram_quantile(0.025, sum by (app, model, le) (increase(candor_probe_bucket{job="candor"}[1d] offset 1h)))) / 8
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 15m
        labels:
          severity: warning
        noDataState: OK
        title: CandorProbeDrift
        uid: candorprobedrift
      - annotations:
          description: The app's answers or prompts are no longer like those of the day before. That may be harmless, but the false-alarm rate may no longer hold.
          review_url: http://127.0.0.1:9477/#app={{ $labels.app | urlquery }}&model={{ $labels.model | urlquery }}
          runbook_url: http://127.0.0.1:9477/runbooks#a-signal-has-drifted
          summary: The d_sem of {{ $labels.app }} ({{ $labels.model }}) has moved from where it was over the last day
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                abs(sum by (app, model) (increase(candor_semantic_distortion_sum{job="candor"}[1h])) / (sum by (app, model) (increase(candor_semantic_distortion_count{job="candor"}[1h])) >= 100)
                  - sum by (app, model) (increase(candor_semantic_distortion_sum{job="candor"}[1d] offset 1h)) / (sum by (app, model) (increase(candor_semantic_distortion_count{job="candor"}[1d] offset 1h)) >= 500))
                  > (histogram_quantile(0.975, sum by (app, model, le) (increase(candor_semantic_distortion_bucket{job="candor"}[1d] offset 1h)))
                  - histogram_quantile(0.025, sum by (app, model, le) (increase(candor_semantic_distortion_bucket{job="candor"}[1d] offset 1h)))) / 8
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 15m
        labels:
          severity: warning
        noDataState: OK
        title: CandorDistortionDrift
        uid: candordistortiondrift
      - annotations:
          description: The app's answers or prompts are no longer like those of the day before. That may be harmless, but the false-alarm rate may no longer hold.
          review_url: http://127.0.0.1:9477/#app={{ $labels.app | urlquery }}&model={{ $labels.model | urlquery }}
          runbook_url: http://127.0.0.1:9477/runbooks#a-signal-has-drifted
          summary: The energy of {{ $labels.app }} ({{ $labels.model }}) has moved from where it was over the last day
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                abs(sum by (app, model) (increase(candor_energy_sum{job="candor"}[1h])) / (sum by (app, model) (increase(candor_energy_count{job="candor"}[1h])) >= 100)
                  - sum by (app, model) (increase(candor_energy_sum{job="candor"}[1d] offset 1h)) / (sum by (app, model) (increase(candor_energy_count{job="candor"}[1d] offset 1h)) >= 500))
                  > (histogram_quantile(0.975, sum by (app, model, le) (increase(candor_energy_bucket{job="candor"}[1d] offset 1h)))
                  - histogram_quantile(0.025, sum by (app, model, le) (increase(candor_energy_bucket{job="candor"}[1d] offset 1h)))) / 8
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 15m
        labels:
          severity: warning
        noDataState: OK
        title: CandorEnergyDrift
        uid: candorenergydrift
      - annotations:
          description: Answers that should get a score are passing without one. Unchecked does not mean safe.
          review_url: http://127.0.0.1:9477/#status=unchecked&app={{ $labels.app | urlquery }}
          runbook_url: http://127.0.0.1:9477/runbooks#coverage-is-falling
          summary: Over a fifth of {{ $labels.app }}'s answers are going unchecked
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                sum by (app) (increase(candor_unscored_total{job="candor",status="unchecked",reason!="no_evidence"}[15m]))
                  > 0.2 * (sum by (app) (increase(candor_unscored_total{job="candor",status="unchecked",reason!="no_evidence"}[15m]))
                  + sum by (app) (increase(candor_results_total{job="candor",status="scored"}[15m])) >= 30)
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 10m
        labels:
          severity: warning
        noDataState: OK
        title: CandorCoverageFalling
        uid: candorcoveragefalling
      - annotations:
          description: Under the default policy, the user is shown a notice in place of each of these answers.
          runbook_url: http://127.0.0.1:9477/runbooks#inline-checks-are-failing
          summary: Inline checks of {{ $labels.app }} are failing as {{ $labels.reason }}
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                (sum by (app, reason) (increase(candor_checks_total{job="candor",reason=~"malformed|unauthorized|deadline_missed|not_ready|overloaded|replay_failed"}[10m])) >= 3)
                  > on (app) group_left () 0.05 * sum by (app) (increase(candor_checks_total{job="candor"}[10m]))
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 2m
        labels:
          severity: critical
        noDataState: OK
        title: CandorChecksFailing
        uid: candorchecksfailing
      - annotations:
          description: These answers get the checker's verdict alone, which misses most wrong sums and missed exceptions.
          runbook_url: http://127.0.0.1:9477/runbooks#the-judge-is-unavailable
          summary: Over a fifth of the answers that {{ $labels.app }} would have judged are {{ $labels.status }}
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                (sum by (app, status) (increase(candor_judge_answers_total{job="candor",status=~"failed|timed_out|over_budget"}[15m])) >= 5)
                  > on (app) group_left () 0.2 * sum by (app)
                    (increase(candor_judge_answers_total{job="candor",status=~"judged|failed|timed_out|over_budget"}[15m]))
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 10m
        labels:
          severity: warning
        noDataState: OK
        title: CandorJudgeUnavailable
        uid: candorjudgeunavailable
      - annotations:
          description: Prometheus can't reach a daemon, or the daemon isn't ready. With the embedded server, producers are being refused while it is down.
          runbook_url: http://127.0.0.1:9477/runbooks#the-monitor-is-down
          summary: No Candor daemon is up
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: absent(up{job="candor"} == 1)
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 2m
        labels:
          severity: critical
        noDataState: OK
        title: CandorDown
        uid: candordown
      - annotations:
          description: Prometheus can't reach a daemon, or the daemon isn't ready. With the embedded server, producers are being refused while it is down.
          runbook_url: http://127.0.0.1:9477/runbooks#the-monitor-is-down
          summary: '{{ $labels.instance }} is not scoring'
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: max by (instance) (up{job="candor"} == 0 or candor_ready{job="candor"} == 0)
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 15m
        labels:
          severity: warning
        noDataState: OK
        title: CandorWorkerNotReady
        uid: candorworkernotready
      - annotations:
          description: No daemon is ready, or events are waiting and none has had a result for 10 minutes.
          runbook_url: http://127.0.0.1:9477/runbooks#scoring-has-stalled
          summary: Events are not being scored
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: |-
                max(candor_ready{job="candor"}) == 0
                  or (max(candor_queue_lag_seconds{job="candor",queue="events"}) > 600 unless sum(increase(candor_results_total{job="candor"}[10m])) > 0)
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 5m
        labels:
          severity: critical
        noDataState: OK
        title: CandorStalled
        uid: candorstalled
      - annotations:
          description: More is arriving than is being scored. A full queue refuses producers, and some of them never retry.
          runbook_url: http://127.0.0.1:9477/runbooks#the-monitor-is-behind
          summary: The {{ $labels.queue }} queue is over 10 minutes behind, or nearly full
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: max by (queue) (candor_queue_lag_seconds{job="candor"}) > 600 or max by (queue) (candor_queue_fill_ratio{job="candor"}) > 0.8
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 10m
        labels:
          severity: warning
        noDataState: OK
        title: CandorLagging
        uid: candorlagging
      - annotations:
          description: More is arriving than is being scored. A full queue refuses producers, and some of them never retry.
          runbook_url: http://127.0.0.1:9477/runbooks#the-monitor-is-behind
          summary: Producers are being answered {{ $labels.code }}
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: sum by (code) (increase(candor_refused_requests_total{job="candor",code=~"413|429|503"}[5m])) > 0
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 5m
        labels:
          severity: warning
        noDataState: OK
        title: CandorRefusingTraffic
        uid: candorrefusingtraffic
      - annotations:
          description: Messages were malformed, or crashed a worker repeatedly. They are kept whole.
          runbook_url: http://127.0.0.1:9477/runbooks#dead-letters
          summary: Some messages could not be scored
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: sum(increase(candor_dead_letters_total{job="candor"}[15m])) > 0
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 0s
        labels:
          severity: warning
        noDataState: OK
        title: CandorDeadLetters
        uid: candordeadletters
      - annotations:
          description: The daemon is running on its earlier configuration. The new one may keep it from starting.
          runbook_url: http://127.0.0.1:9477/runbooks#a-reload-failed
          summary: '{{ $labels.instance }} refused its new configuration'
        condition: B
        data:
          - datasourceUid: candor-prometheus
            model:
              expr: max by (instance) (candor_config_last_reload_successful{job="candor"}) == 0
              instant: true
              range: false
              refId: A
            refId: A
            relativeTimeRange:
              from: 600
              to: 0
          - datasourceUid: __expr__
            model:
              datasource:
                type: __expr__
                uid: __expr__
              expression: is_number($A)
              refId: B
              type: math
            refId: B
            relativeTimeRange:
              from: 0
              to: 0
        execErrState: Error
        for: 5m
        labels:
          severity: warning
        noDataState: OK
        title: CandorReloadFailed
        uid: candorreloadfailed
