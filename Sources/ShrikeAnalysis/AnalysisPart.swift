/// A class that answers one kind of question about data or control flow. It can ask the shared analyses.
class AnalysisPart {
  let analyses: Analyses
  // Constants, since each use of a variable or a getter would be counted.
  let program: Program
  let catalog: Catalog
  let typeNames: TypeNames
  let hierarchy: Hierarchy
  let resolver: Resolver
  let signatures: Signatures
  let inference: TypeInference
  let callGraph: CallGraph
  let apis: KnownAPIs
  let folding: ConstantFolding
  let traits: TypeTraits

  init(_ analyses: Analyses) {
    (self.analyses, program, catalog) = (analyses, analyses.program, analyses.program.catalog)
    (typeNames, hierarchy, resolver) = (program.typeNames, program.hierarchy, program.resolver)
    (signatures, inference, callGraph) = (program.signatures, program.inference, program.callGraph)
    (apis, folding, traits) = (program.apis, program.folding, program.traits)
  }

  final var words: SensitiveWords { catalog.words }
  final var expectations: ExpectedTypes { program.expectations }
  final var defUse: DefUse { program.defUse }
  final var mentions: Mentions { program.mentions }
  final var guards: Guards { analyses.guards }
  final var conditions: Conditions { analyses.conditions }
  final var stringTests: StringTests { analyses.stringTests }
  final var characterTests: CharacterTests { analyses.characterTests }
  final var subjects: Subjects { analyses.subjects }
  final var placement: Placement { analyses.placement }
  final var cells: Cells { analyses.cells }
  final var constants: Constants { analyses.constants }
  final var control: ControlFlow { analyses.control }
  final var feasibility: Feasibility { analyses.feasibility }
  final var slices: Slices { analyses.slices }
  final var reach: Reach { analyses.reach }
  final var sinks: Sinks { analyses.sinks }
  final var sources: Sources { analyses.sources }
  final var traces: Traces { analyses.traces }
  final var wrappers: Wrappers { analyses.wrappers }
  final var sites: Sites { analyses.sites }
  final var liveness: Liveness { analyses.liveness }
  final var dataClasses: DataClasses { analyses.dataClasses }
  final var secretNames: SecretNames { analyses.secretNames }
  final var secretObjects: SecretObjects { analyses.secretObjects }
  final var secretUses: SecretUses { analyses.secretUses }
  final var evidence: Evidence { analyses.evidence }
  final var counterEvidence: CounterEvidence { analyses.counterEvidence }
  final var destinations: Destinations { analyses.destinations }
  final var logs: Logs { analyses.logs }
  final var databases: Databases { analyses.databases }
  final var actions: Actions { analyses.actions }
  final var jwts: JWTDecodings { analyses.jwts }
  final var screens: Screens { analyses.screens }
  final var protection: DataProtection { analyses.protection }
}
