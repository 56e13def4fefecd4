// A plug-in for clang-tidy. Version 19 spends most of its time on the templates of system headers,
// and then discards what it finds there. This keeps its checks to the code that it reports on.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

#include <memory>
#include <string>
#include <vector>

namespace {

using namespace clang;

bool is_ours(const Decl& decl) {
  return !decl.getASTContext().getSourceManager().isInSystemHeader(decl.getLocation());
}

void gather(const DeclContext& context, std::vector<Decl*>& scope) {
  for (Decl* decl : context.decls()) {
    // bugprone-forward-declaration-namespace compares our classes with the system's plain ones.
    if (is_ours(*decl) || (decl->getKind() == Decl::CXXRecord && !isa<LinkageSpecDecl>(context))) {
      scope.push_back(decl);
    } else if (isa<NamespaceDecl, LinkageSpecDecl>(decl)) {
      gather(*cast<DeclContext>(decl), scope);
    } else if (const auto* primary = dyn_cast<ClassTemplateDecl>(decl);
               primary != nullptr && primary->isCanonicalDecl()) {
      // What is made from our partial specialisations, as of std::hash, is listed only here.
      for (ClassTemplateSpecializationDecl* made : primary->specializations()) {
        if (!made->isExplicitSpecialization() && is_ours(*made)) scope.push_back(made);
      }
    }
  }
}

struct Narrower : ASTConsumer {
  void HandleTranslationUnit(ASTContext& context) override {
    std::vector<Decl*> scope;
    gather(*context.getTranslationUnitDecl(), scope);
    context.setTraversalScope(scope);
  }
};

struct Plugin : PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance&, StringRef) override {
    return std::make_unique<Narrower>();
  }

  bool ParseArgs(const CompilerInstance&, const std::vector<std::string>&) override { return true; }

  ActionType getActionType() override { return AddBeforeMainAction; }
};

const FrontendPluginRegistry::Add<Plugin> registration("tidy-scope", "Skips system headers");

}  // namespace
