// Finds the device code in programs, libraries, objects and archives.

#include "compiler/objects/embedded.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Object/OffloadBinary.h>

#include <algorithm>
#include <list>

#include "formats/relocatable.h"

namespace tripod {
namespace {

using Visitor = std::function<Status(const Bundle&)>;

std::unexpected<Error> Damaged(llvm::Error error) {
  return Fail(Code::kInvalidImage, "it is truncated or damaged: {}",
              llvm::toString(std::move(error)));
}

// The linker joins its inputs' sections, with zeros between them.
std::string_view SkipPadding(std::string_view bytes) {
  return bytes.substr(std::min(bytes.size(), bytes.find_first_not_of('\0')));
}

Status VisitBundles(std::string_view bytes, const Visitor& visit) {
  while (!(bytes = SkipPadding(bytes)).empty()) {
    const Result<Bundle> bundle = ReadBundle(bytes);
    if (Status visited = bundle.and_then(visit); !visited) return visited;
    bytes.remove_prefix(bundle->stored.size());
  }
  return {};
}

// What clang's newer driver keeps for a device link.
Status AddPackages(std::string_view section, Bundle& bundle, std::list<std::string>& ids) {
  while (llvm::identify_magic(section = SkipPadding(section)) == llvm::file_magic::offload_binary) {
    // The reader wants an aligned buffer, which an archive's member is not.
    const auto copy = llvm::MemoryBuffer::getMemBufferCopy(section);
    auto package = llvm::object::OffloadBinary::create(*copy);
    if (!package) return Damaged(package.takeError());
    const llvm::object::OffloadBinary& found = **package;
    const size_t offset = found.getImage().data() - copy->getBufferStart();
    if (found.getSize() < offset + found.getImage().size() || offset == 0)
      return Fail(Code::kInvalidImage, "its offloading section is damaged");
    ids.push_back(std::format("{}-{}--{}", getOffloadKindName(found.getOffloadKind()).str(),
                              found.getTriple().str(), found.getArch().str()));
    bundle.entries.emplace_back(ids.back(), section.substr(offset, found.getImage().size()));
    section.remove_prefix(found.getSize());
  }
  return {};
}

Status VisitObject(std::string_view bytes, const Visitor& visit) {
  auto object = llvm::object::ObjectFile::createELFObjectFile({bytes, ""});
  if (!object) return Damaged(object.takeError());
  Bundle unlinked;
  std::list<std::string> ids;
  for (const llvm::object::SectionRef& section : (*object)->sections()) {
    llvm::Expected<llvm::StringRef> name = section.getName();
    if (!name) return Damaged(name.takeError());
    llvm::Expected<llvm::StringRef> contents = section.getContents();
    if (!contents) return Damaged(contents.takeError());
    Status added;
    if (*name == ".hip_fatbin" && !section.isVirtual()) {
      added = VisitBundles(*contents, visit);
    } else if (name->consume_front("__CLANG_OFFLOAD_BUNDLE__")) {
      unlinked.entries.emplace_back(*name, *contents);
    } else if (std::string_view(*name) == kRelocatableSection) {
      added = ReadRelocatables(*contents).and_then([&](const auto& modules) {
        for (const std::string_view module : modules)
          unlinked.entries.emplace_back(kRelocatableId, module);
        return AddPackages(*contents, unlinked, ids);
      });
    }
    if (!added) return added;
  }
  return unlinked.entries.empty() ? Status() : visit(unlinked);
}

}  // namespace

Status ForEachMember(std::string_view file, const std::string& path,
                     const std::function<Status(std::string_view)>& visit) {
  if (llvm::identify_magic(file) != llvm::file_magic::archive) return visit(file);
  auto archive = llvm::object::Archive::create({file, path});
  if (!archive) return Damaged(archive.takeError());
  Status status;
  llvm::Error error = llvm::Error::success();
  for (const llvm::object::Archive::Child& child : (*archive)->children(error)) {
    llvm::Expected<llvm::StringRef> bytes = child.getBuffer();
    if (!bytes) {
      status = Damaged(bytes.takeError());
    } else if (!(*archive)->isThin() && bytes->end() > file.end()) {
      status = Fail(Code::kInvalidImage, "it is truncated");
    } else {
      status = visit(*bytes);
    }
    if (!status) break;
  }
  if (error) return Damaged(std::move(error));
  return status;
}

Status ForEachBundle(std::string_view file, const std::string& path, const Visitor& visit) {
  return ForEachMember(file, path, [&](std::string_view member) -> Status {
    if (StartsWithBundle(member)) return VisitBundles(member, visit);
    return member.starts_with("\177ELF") ? VisitObject(member, visit) : Status();
  });
}

}  // namespace tripod
