"""Container engines. Containers and images can be made again; volumes cannot."""

from sayso.guard.command import Command
from sayso.guard.names import names_production
from sayso.guard.production import configured_production
from sayso.guard.rule import Rulebook

_ENGINES = "docker|podman|nerdctl|finch"
_COMPOSE = "docker-compose|podman-compose"


def _uses_a_production_engine(command: Command) -> bool:
    """A file called `compose.prod.yml` is often tried out on this machine, so only the engine counts."""
    named = command.values("-H", "--host", "--context")
    named += [command.scope.assigned(name) or "" for name in ("DOCKER_HOST", "DOCKER_CONTEXT")]
    return any(map(names_production, named)) or bool(configured_production(command))


RULES = Rulebook()

RULES.add(f"""
    containers.volumes (high): Deletes container volumes, and the data in them:
        {_ENGINES} volume rm|remove|prune
        {_ENGINES} system prune --volumes
        {_ENGINES} system reset
        {_ENGINES} machine rm|reset
        {_ENGINES}|{_COMPOSE} rm|down -v|--volumes|--volume
        {_ENGINES} compose|container rm|down -v|--volumes|--volume
        supabase stop --no-backup
        colima|limactl|minikube|ddev|lando delete|destroy
    asks:   docker compose -f stack.yml down -v
    asks:   docker volume prune -f
    passes: docker compose down
    passes: docker run --rm -v data:/data alpine ls
    passes: docker image prune -f
""")

RULES.add(f"""
    containers.production (high): Stops or replaces containers that others depend on.
        docker stack|service|node|secret rm|remove|down
        docker swarm leave
        docker service scale ... *=0
        docker node update --availability=drain
        docker stack|service deploy|update|scale|rollback @production
        {_ENGINES} stop|kill|rm|restart @production
        {_ENGINES} compose down|stop|restart|kill @production
        {_COMPOSE} down|stop|restart|kill @production
    asks:   docker stack rm shop
    passes: docker stop web
""")

RULES.add("""
    containers.deploy (high): Starts or replaces containers on a production host.
        docker compose up
        docker-compose up
    asks:   docker --context prod compose up -d
    passes: docker compose -f compose.prod.yml up
""").only_if(_uses_a_production_engine)
