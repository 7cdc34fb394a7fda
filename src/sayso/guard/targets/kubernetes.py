"""Kubernetes: the cluster, the namespace, and the manifests that are sent to it."""

import os
import re
from itertools import dropwhile

from sayso.guard.evidence.scripts import fed_to
from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.formats import dig, table_at, text_at, yaml_documents
from sayso.guard.targets.step import Step
from sayso.guard.targets.wording import address

_KUBECTL = "kubectl|k|oc|kubecolor"
_CONTEXT_FLAGS = "--context --kube-context --kubecontext --kubeconfig-context"
_SWITCHES_CONTEXT = f"""
    {_KUBECTL} config use-context|use
    {_KUBECTL} config set current-context
    {_KUBECTL} ctx *
    kubectx *
"""
_SWITCHES_NAMESPACE = f"""
    {_KUBECTL} config set-context --current -n|--namespace
    {_KUBECTL} ns|project *
    kubens *
"""
_REWRITES_THE_CONFIG = f"""
    {_KUBECTL} config set-cluster|unset|delete-*|rename-context
    {_KUBECTL} config set !current-context
    {_KUBECTL} config set-context !--current
    {_KUBECTL} config set-context --cluster|--user
    oc login|new-project
    aws|gcloud|az|doctl|eksctl|kops|civo|linode-cli ... update-kubeconfig|get-credentials|*kubeconfig|kubecfg
    kind|k3d|eksctl ... create
    minikube|colima start
    tsh kube login
    kubie|kubeswitch|switcher|vcluster
"""
_CLUSTER_WIDE = re.compile(
    r"(?:no|nodes?|pv|persistentvolumes?|crds?|customresourcedefinitions?|clusterrole\w*|storageclass\w*)(?:/|$)"
)
_NAMELESS = ("default", "kubernetes-admin@kubernetes")
_MANIFESTS = ("**/*.yaml", "**/*.yml", "**/*.json")
_OWN_NAMESPACES = {"flux": "flux-system", "velero": "velero", "istioctl": "", "linkerd": "", "cilium": ""}
_MOST_OBJECTS = 10


def _read(step: Step) -> None:
    namespace = None
    with step.facts.part("Cluster"):
        namespace = show_cluster(step)
    with step.facts.part("Namespace"):
        _show_namespace(step, namespace)
    with step.facts.part("Manifests"):
        if step.command.program == "helm":
            _chart(step)
        elif not {"exec", "rsh", "debug", "run"} & {*step.command.words[:6]}:
            _manifests(step)


def show_cluster(step: Step) -> str:
    """Returns the context's own namespace."""
    is_helm = step.command.program == "helm"
    name = step.given(_CONTEXT_FLAGS, "HELM_KUBECONTEXT" if is_helm else "")
    try:
        step.unless_after(_REWRITES_THE_CONFIG)
        configs = [step.disk.settings(path, "yaml") for path in _files(step).split("\n")]
        current = next(filter(None, (text_at(config, "current-context") for config in configs)), "")
        if not name:
            name = step.switched(_SWITCHES_CONTEXT, current, kept_in=_files)
        context = _entry(configs, "context", name)
        cluster = _entry(configs, "cluster", step.flag("--cluster") or context.get("cluster", ""))
    except Unknown:
        step.facts.show("Context", name)
        raise
    given = step.given("-s --server --kube-apiserver", "HELM_KUBEAPISERVER" if is_helm else "")
    server, shown = given or cluster.get("server", ""), step.flag("--cluster") or name
    # Tunnels give different clusters the same address, but not the same authority.
    authority = cluster.get("certificate-authority-data") or cluster.get("certificate-authority")
    shown = f"{shown} ({address(server)})" if given or shown in _NAMELESS else shown
    step.facts.show("Cluster", shown, server, authority, cluster.get("proxy-url"), context.get("user"))
    return context.get("namespace") or "default"


def _files(step: Step) -> str:
    listed = step.given("--kubeconfig", "KUBECONFIG") or "~/.kube/config"
    return "\n".join(step.path(file) for file in listed.split(os.pathsep) if file)


def _entry(configs: list[object], kind: str, name: str) -> dict[str, str]:
    """Of several files, the first that has the name decides."""
    if not name:
        raise Unknown(f"no kubeconfig names a current {kind}")
    for config in configs:
        if dig(config, f"{kind}s", name):
            return table_at(config, f"{kind}s", name, kind)
    raise Unknown(f"no kubeconfig has the {kind} {name}")


def _show_namespace(step: Step, of_context: str | None) -> None:
    command = step.command
    verb, *words = [word for n, word in enumerate(command.words) if n not in command.after_a_flag] or [""]
    kind = "".join(words[:1])
    variables = {"helm": "HELM_NAMESPACE", "argo": "ARGO_NAMESPACE"}.get(command.program, "")
    if verb == "delete" and kind.partition("/")[0] in ("ns", "namespace", "namespaces", "project"):
        names = [word.rpartition("/")[2] for word in words["/" not in kind :]]
        step.facts.show("Namespace", ", ".join(names))
    elif verb in ("drain", "cordon", "uncordon") or _CLUSTER_WIDE.match(kind):
        return
    elif command.has("-A", "--all-namespaces"):
        step.facts.show("Namespace", "all of them")
    elif given := step.given("-n --namespace", variables):
        step.facts.show("Namespace", given)
    elif command.program in _OWN_NAMESPACES:
        step.facts.show("Namespace", _OWN_NAMESPACES[command.program])
    elif of_context is not None:
        if any(each.matches(_SWITCHES_NAMESPACE) for each in step.earlier):
            # It is changed for the context of that moment, which must still be the one in use.
            since = dropwhile(lambda each: not each.matches(_SWITCHES_NAMESPACE), step.earlier)
            if step.flag(_CONTEXT_FLAGS) or any(each.matches(_SWITCHES_CONTEXT) for each in since):
                raise Unknown("this command line changes both the namespace and the context")
        name = step.switched(_SWITCHES_NAMESPACE, of_context, kept_in=_files, flag="-n --namespace")
        step.facts.show("Namespace", name)


def _manifests(step: Step) -> None:
    files = [*fed_to(step.command)]
    for name in ",".join(step.flags("-f --filename --file --patch-file -k --kustomize")).split(","):
        if "://" in name:
            raise Unknown(f"they come from {address(name)}")
        if name in ("", "-"):
            continue
        if step.disk.is_folder(path := step.path(name)):
            files += step.bind_folder(path, *["**/*"] if step.flag("-k --kustomize") else _MANIFESTS)
        else:
            step.bind_file(path)
            files.append(path)
    for path in files:
        text = step.disk.place.read(path) or ""
        if "kustomization" in path.lower() and re.search(r"- *(?:\w+://|github\.com/|git@)", text):
            raise Unknown(f"{step.name_of(path)} takes some from another host")
        step.facts.details += [f"{step.name_of(path)}: {name}" for name in _objects(text)]


def _objects(text: str) -> list[str]:
    try:
        documents = yaml_documents(text)
    except ValueError:
        return []
    names = []
    for document in documents:
        kind, about = text_at(document, "kind"), table_at(document, "metadata")
        if kind and (name := about.get("name")):
            names.append(f"{kind} {name}" + (f" in {about['namespace']}" if "namespace" in about else ""))
    more = [f"and {len(names) - _MOST_OBJECTS} more"] if len(names) > _MOST_OBJECTS else []
    return names[:_MOST_OBJECTS] + more


def _chart(step: Step) -> None:
    if not {"install", "upgrade"} & {*step.command.words}:
        return
    for file in ",".join(step.flags("-f --values")).split(","):
        if file not in ("", "-"):
            step.bind_file(step.path(file))
    for path in map(step.path, step.command.words):
        if step.disk.has(f"{path}/Chart.yaml"):
            step.bind_folder(path, "**/*")
        elif path.endswith(".tgz"):
            step.bind_file(path)


def _from_a_file(step: Step) -> None:
    """Tools whose own file may name another context."""
    program = step.command.program
    name = step.flag("-f --file --filename") or f"{program}.yaml"
    step.bind_file(path := step.path(name))
    if re.search(r"(?i)kube-?context|helmfiles:|bases:|requires:", step.disk.text(path) or ""):
        raise Unknown(f"{name} decides it")
    show_cluster(step)
    step.bind_folder(path, "**/*")
    step.bind_variables(f"{program.upper()}_*")


READERS = {
    "kubectl k oc kubecolor helm flux istioctl linkerd cilium kapp kn argo tkn velero": _read,
    "helmfile skaffold": _from_a_file,
}
