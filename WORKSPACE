workspace(name = "tripod")

load("//bazel:repositories.bzl", "tripod_repositories")

tripod_repositories()
