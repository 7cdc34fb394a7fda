"""Package and image registries, where a release cannot be taken back."""

from sayso.guard.command import Command
from sayso.guard.names import is_this_machine, names_production
from sayso.guard.production import is_public
from sayso.guard.rule import Rulebook

_NPM = "npm|pnpm|yarn|bun"


def _pushes_a_release(command: Command) -> bool:
    """An image tagged for a branch or a commit is an ordinary push."""
    for image in command.values("-t", "--tag") or command.words[-1:]:
        if image.startswith(("dir:", "oci:", "oci-archive:", "docker-archive:", "docker-daemon:")):
            continue
        tag = image.rpartition("/")[2].partition(":")[2] or (image if command.word(0) == "tag" else "latest")
        release = tag in ("latest", "stable") or ("." in tag and tag.lstrip("v").replace(".", "").isdigit())
        if (release or names_production(image)) and not is_this_machine(image):
            return True
    return False


RULES = Rulebook()

RULES.add(f"""
    registry.publish (high): Publishes a release, which cannot be taken back.
        cargo publish !-n
        {_NPM}|poetry|uv|hatch|flit|pdm|rye|maturin|lerna|changeset|deno|jsr|vsce|ovsx|rush publish
        {_NPM} npm|workspaces|changeset ... publish
        {_NPM} run publish|release|publish:*|release:publish|release:major|release:minor|release:patch
        twine|anaconda|cabal|stack|luarocks|conan|hf|huggingface-cli upload
        setup.py ... upload
        gem|nuget|choco|helm|oras push
        dotnet nuget push
        pod trunk push
        dart|flutter pub publish !-n
        mix hex.publish
        mvn|mvnw ... deploy|deploy:*|nexus-staging:release
        mvn|mvnw ... release:perform !-DdryRun=true
        gradle|gradlew|sbt ... publish|*:publish|publishsigned|publishplugins
        gradle|gradlew ... publish*central*|*publish*sonatype*|*publish*repository|publish*bundle
        rake release|release:*push
        lein deploy
        sbt ci-release
        opam|swift ... publish
        snapcraft|charmcraft upload|release
        buf push
        haxelib submit
        auto shipit|release|latest
        web-ext sign --channel=listed
        chrome-webstore-upload --auto-publish
        cargo release -x|--execute
        cargo workspaces|ws|release publish
        goreleaser release !--snapshot|--skip*
        semantic-release|release-it|np !-d !version|changelog
        publish-module|publish-psresource
    asks:   npm publish --access public
    asks:   python -m twine upload dist/*
    passes: cargo publish --dry-run
    passes: dotnet publish -c Release
    passes: ./gradlew publishToMavenLocal
""").only_if(is_public)

RULES.add("""
    registry.image (high): Publishes an image under a tag that others run.
        docker|podman|nerdctl|buildah push
        docker|podman image|manifest push
        docker ... build --push
        docker buildx imagetools create
        crane|skopeo|regctl ... copy|cp|tag
    asks:   docker push acme/shop:latest
    passes: docker push localhost:5000/shop:latest
""").only_if(_pushes_a_release)

RULES.add(f"""
    registry.withdraw (high): Withdraws a release, or changes who owns it:
        {_NPM} unpublish|deprecate
        {_NPM} owner|author|dist-tag|dist-tags|team|org add|rm|remove|set|destroy
        {_NPM} access set|grant|revoke|public|restricted
        {_NPM} token revoke|delete
        yarn npm tag add|remove
        cargo|gem yank
        cargo|gem owner -a|-r|--add|--remove
        dotnet nuget delete
        pod trunk delete|deprecate|add-owner|remove-owner
        mix hex.retire|hex.owner !list
        vsce unpublish
        anaconda remove
        conan remove -r|--remote
        crane|skopeo|regctl|oras ... delete|rm
    asks:   npm unpublish shop@1.2.0
    passes: npm owner ls shop
""").only_if(is_public)
