"""Kubernetes: the cluster, the namespace, and the manifests that are sent to it."""

import os
import re
from itertools import dropwhile

from sayso.guard.command import word_at
from sayso.guard.evidence.scripts import files_on_stdin
from sayso.guard.rules.kubernetes import KUBECTL
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at, text_at, value_at, yaml_documents
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

_CONTEXT_FLAGS = "--context --kube-context --kubecontext --kubeconfig-context"
_SWITCHES_CONTEXT = f"""
    {KUBECTL} config use-context|use
    {KUBECTL} config set current-context
    {KUBECTL} ctx *
    kubectx *
"""
_SWITCHES_NAMESPACE = f"""
    {KUBECTL} config set-context --current -n|--namespace
    {KUBECTL} ns|project *
    kubens *
"""
_REWRITES_THE_CONFIG = f"""
    {KUBECTL} config set-cluster|unset|delete-*|rename-context
    {KUBECTL} config set !current-context
    {KUBECTL} config set-context !--current
    {KUBECTL} config set-context --cluster|--user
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
_GENERIC_NAMES = ("default", "kubernetes-admin@kubernetes")
_MANIFESTS = ("**/*.yaml", "**/*.yml", "**/*.json")
_TOOL_NAMESPACES = {"flux": "flux-system", "velero": "velero", "istioctl": "", "linkerd": "", "cilium": ""}
_MAX_OBJECTS = 10


def read(step: CommandStep) -> None:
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


def show_cluster(step: CommandStep) -> str:
    """Show the cluster, and return the default namespace of its context."""
    is_helm = step.command.program == "helm"
    name = step.option(_CONTEXT_FLAGS, "HELM_KUBECONTEXT" if is_helm else "")
    try:
        step.give_up_after(_REWRITES_THE_CONFIG)
        configs = [step.disk.settings(path, "yaml") for path in _kubeconfigs(step).split("\n")]
        current = next(filter(None, (text_at(config, "current-context") for config in configs)), "")
        if not name:
            name = step.after_switches(_SWITCHES_CONTEXT, current, kept_in=_kubeconfigs)
        context = _entry(configs, "context", name)
        cluster = _entry(configs, "cluster", step.flag("--cluster") or context.get("cluster", ""))
    except Unresolved:
        step.facts.show("Context", name)
        raise
    given = step.option("-s --server --kube-apiserver", "HELM_KUBEAPISERVER" if is_helm else "")
    server, shown = given or cluster.get("server", ""), step.flag("--cluster") or name
    # Tunnels give different clusters the same address, but not the same authority.
    authority = cluster.get("certificate-authority-data") or cluster.get("certificate-authority")
    shown = f"{shown} ({address(server)})" if given or shown in _GENERIC_NAMES else shown
    step.facts.show("Cluster", shown, server, authority, cluster.get("proxy-url"), context.get("user"))
    return context.get("namespace") or "default"


def _kubeconfigs(step: CommandStep) -> str:
    listed = step.option("--kubeconfig", "KUBECONFIG") or "~/.kube/config"
    return "\n".join(step.path(file) for file in listed.split(os.pathsep) if file)


def _entry(configs: list[object], kind: str, name: str) -> dict[str, str]:
    """A context or a cluster, from the first kubeconfig that has the name."""
    if not name:
        raise Unresolved(f"no kubeconfig names a current {kind}")
    for config in configs:
        if value_at(config, f"{kind}s", name):
            return table_at(config, f"{kind}s", name, kind)
    raise Unresolved(f"no kubeconfig has the {kind} {name}")


def _show_namespace(step: CommandStep, default: str | None) -> None:
    command = step.command
    verb, *words = command.sure_operands() or [""]
    kind = word_at(words, 0)
    variables = {"helm": "HELM_NAMESPACE", "argo": "ARGO_NAMESPACE"}.get(command.program, "")
    if verb == "delete" and kind.partition("/")[0] in ("ns", "namespace", "namespaces", "project"):
        names = [word.rpartition("/")[2] for word in (words if "/" in kind else words[1:])]
        step.facts.show("Namespace", ", ".join(names))
    elif verb in ("drain", "cordon", "uncordon") or _CLUSTER_WIDE.match(kind):
        return
    elif command.has("-A", "--all-namespaces"):
        step.facts.show("Namespace", "all of them")
    elif given := step.option("-n --namespace", variables):
        step.facts.show("Namespace", given)
    elif command.program in _TOOL_NAMESPACES:
        step.facts.show("Namespace", _TOOL_NAMESPACES[command.program])
    elif default is not None:
        if any(each.matches(_SWITCHES_NAMESPACE) for each in step.earlier):
            # A namespace is set for the context of that moment, which must still be the current context.
            since = dropwhile(lambda each: not each.matches(_SWITCHES_NAMESPACE), step.earlier)
            if step.flag(_CONTEXT_FLAGS) or any(each.matches(_SWITCHES_CONTEXT) for each in since):
                raise Unresolved("this command line changes both the namespace and the context")
        name = step.after_switches(_SWITCHES_NAMESPACE, default, kept_in=_kubeconfigs, flag="-n --namespace")
        step.facts.show("Namespace", name)


def _manifests(step: CommandStep) -> None:
    files = [*files_on_stdin(step.command)]
    for name in ",".join(step.flags("-f --filename --file --patch-file -k --kustomize")).split(","):
        if "://" in name:
            raise Unresolved(f"they come from {address(name)}")
        if name in ("", "-"):
            continue
        if step.disk.is_folder(path := step.path(name)):
            patterns = ["**/*"] if step.flag("-k --kustomize") else _MANIFESTS
            files += step.bind_folder(path, *patterns)
        else:
            step.bind_files(path)
            files.append(path)
    for path in files:
        text = step.machine.read(path) or ""
        if "kustomization" in path.lower() and re.search(r"- *(?:\w+://|github\.com/|git@)", text):
            raise Unresolved(f"{step.name_of(path)} takes some from another host")
        step.facts.details += [f"{step.name_of(path)}: {name}" for name in _objects(text)]


def _objects(text: str) -> list[str]:
    try:
        documents = yaml_documents(text)
    except ValueError:
        return []
    names = []
    for document in documents:
        kind, meta = text_at(document, "kind"), table_at(document, "metadata")
        if kind and (name := meta.get("name")):
            names.append(f"{kind} {name}" + (f" in {meta['namespace']}" if "namespace" in meta else ""))
    more = [f"and {len(names) - _MAX_OBJECTS} more"] if len(names) > _MAX_OBJECTS else []
    return names[:_MAX_OBJECTS] + more


def _chart(step: CommandStep) -> None:
    if not {"install", "upgrade"} & {*step.command.words}:
        return
    values = ",".join(step.flags("-f --values")).split(",")
    step.bind_files(*(file for file in values if file not in ("", "-")))
    for path in map(step.path, step.command.words):
        if step.disk.has(f"{path}/Chart.yaml"):
            step.bind_folder(path, "**/*")
        elif path.endswith(".tgz"):
            step.bind_files(path)


def read_with_own_file(step: CommandStep) -> None:
    """Tools whose own file may name another context."""
    program = step.command.program
    name = step.flag("-f --file --filename") or f"{program}.yaml"
    step.bind_files(path := step.path(name))
    if re.search(r"(?i)kube-?context|helmfiles:|bases:|requires:", step.disk.text(path) or ""):
        raise Unresolved(f"{name} decides it")
    show_cluster(step)
    step.bind_folder(path, "**/*")
    step.bind_variables(f"{program.upper()}_*")
