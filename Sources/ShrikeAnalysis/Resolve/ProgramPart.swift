/// A class that answers one kind of question about a program. The program owns it, and it can ask the other parts.
class ProgramPart {
  /// Not `unowned`, whose counting at each use took a fifth of the analysis. `dissolve()` breaks the cycle.
  let program: Program
  let catalog: Catalog

  init(_ program: Program) {
    (self.program, catalog) = (program, program.catalog)
  }

  final var words: SensitiveWords { program.catalog.words }
  final var typeNames: TypeNames { program.typeNames }
  final var hierarchy: Hierarchy { program.hierarchy }
  final var resolver: Resolver { program.resolver }
  final var signatures: Signatures { program.signatures }
  final var inference: TypeInference { program.inference }
  final var expectations: ExpectedTypes { program.expectations }
  final var callGraph: CallGraph { program.callGraph }
  final var apis: KnownAPIs { program.apis }
  final var folding: ConstantFolding { program.folding }
  final var traits: TypeTraits { program.traits }
  final var defUse: DefUse { program.defUse }
  final var mentions: Mentions { program.mentions }
}
