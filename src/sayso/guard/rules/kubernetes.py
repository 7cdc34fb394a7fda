"""Kubernetes, and other schedulers."""

from sayso.guard.rule import Rulebook

KUBECTL = "kubectl|k|oc|kubecolor"
_CHANGES = "apply|create|replace|patch|edit|scale|autoscale|set|label|annotate|expose|run|taint|uncordon"

RULES = Rulebook()

RULES.add(f"""
    kubernetes.delete (high): Deletes from a cluster:
        {KUBECTL} delete
        {KUBECTL} replace --force
        {KUBECTL} apply --prune
        {KUBECTL} evict
        {KUBECTL} cnpg|minio|rabbitmq|kudo|virt ... destroy|delete
        {KUBECTL} patch -p|--patch=*finalizers*|*reclaimpolicy*delete*
        {KUBECTL} adm prune --confirm
        helm uninstall|delete|del|un
        helmfile destroy|delete
        flux|istioctl|linkerd|cilium|skaffold|kapp|kn|argo|argocd|tkn|devspace ... delete|uninstall|purge
        argocd app sync --prune|--force
        k3s*-uninstall.sh|rke2-uninstall.sh
        kubeadm|talosctl|k0s|k0sctl|microk8s reset
        talosctl upgrade|wipe|shutdown|reboot
        nomad ... stop|purge|drain
    asks:   kubectl -n shop delete pvc data-0
    asks:   helm uninstall shop
    passes: kubectl delete -f app.yaml --dry-run=client
    passes: kubectl auth can-i delete pods
""")

RULES.add(f"""
    kubernetes.disrupt (high): Takes nodes or workloads out of service, or rolls them back:
        {KUBECTL} drain|cordon
        {KUBECTL} adm drain|cordon
        {KUBECTL} taint ... *:noexecute|*:noschedule
        {KUBECTL} rollout undo
        {KUBECTL} scale --replicas=0 @live
        {KUBECTL} argo rollouts abort|undo
        kubectl-argo-rollouts abort|undo
        helm rollback
        argocd app rollback
        nomad job revert
    asks:   kubectl drain node-3 --ignore-daemonsets
    passes: kubectl rollout status deploy/api
""")

RULES.add(f"""
    kubernetes.production (high): Changes a production cluster.
        {KUBECTL} {_CHANGES} @production !view-last-applied
        {KUBECTL} rollout restart|pause|resume @production
        {KUBECTL} certificate approve|deny @production
        {KUBECTL} argo rollouts promote|restart|set @production
        {KUBECTL} cp * *:* @production
        helm install|upgrade @production
        helmfile apply|sync @production
        argocd app sync|set|patch @production
        flux suspend|resume|reconcile|bootstrap @production
        skaffold|kapp|istioctl|nomad ... run|deploy|install|upgrade|scale @production
    asks:   kubectl --context prod-eu apply -f app.yaml
    asks:   kubectl config use-context prod && helm upgrade shop ./chart
    passes: kubectl --context kind-dev apply -f app.yaml
    passes: kubectl --context prod-eu get pods
""")
