/// The settings that a target is released with: one set for each release configuration and platform.
struct ReleaseSettings {
  private static let sdks: [(name: String, platform: Platform)] = [
    ("iphoneos", .iOS), ("macosx", .macOS), ("appletvos", .tvOS), ("watchos", .watchOS), ("xros", .visionOS),
  ]

  private(set) var builds: [BuildSettings] = []
  private(set) var platforms: Set<Platform> = []
  private let folder: String

  /// Layers the settings as Xcode does: the project's xcconfig, the project, the target's xcconfig, the target.
  init(of target: PropertyValue, named name: String, in file: ProjectFile, loader: FileLoader) {
    folder = file.folder
    let lists: [[PropertyValue]] = [file.root, target].map { owner in
      file[owner.text("buildConfigurationList")].map { file.children("buildConfigurations", of: $0) } ?? []
    }
    let builtIn: [String: String] = [
      "TARGET_NAME": name, "PRODUCT_NAME": name, "SRCROOT": folder, "SOURCE_ROOT": folder, "PROJECT_DIR": folder,
    ]
    for configuration in Self.releases(among: lists.flatMap { $0.compactMap { $0.text("name") } }) {
      let layered: [Assignment] = lists.compactMap { $0.first { $0.text("name") == configuration } }.flatMap { level in
        let base: [Assignment] = Self.xcconfig(of: level, in: file).map(loader.assignments(inXcconfig:)) ?? []
        // A conditional setting outranks a plain one of its level, though the file's sorting puts it first.
        let own: [Assignment] = (level["buildSettings"]?.value.entries ?? []).map(Assignment.init)
        return base + own.filter(\.conditions.isEmpty) + own.filter { !$0.conditions.isEmpty }
      }
      let plain: BuildSettings = BuildSettings(layered, configuration: configuration, sdk: "", builtIn: builtIn)
      var named: [String] = plain.words("SUPPORTED_PLATFORMS")
      if named.isEmpty { named = plain.words("SDKROOT") }
      let sdks: [(name: String, platform: Platform)] = Self.sdks.filter { sdk in
        named.contains { $0.hasPrefix(sdk.name) } || (sdk.platform == .macOS && plain["SUPPORTS_MACCATALYST"] == "YES")
      }
      platforms.formUnion(sdks.map(\.platform))
      for sdk in sdks.isEmpty ? ["iphoneos"] : sdks.map(\.name) {
        builds.append(BuildSettings(layered, configuration: configuration, sdk: sdk, builtIn: builtIn))
      }
    }
  }

  /// The files that some release build takes. Development assets, such as previews' data, are left out of an archive.
  func shipping(_ files: [Int], inventory: Inventory) -> [Int] {
    var dropped: Set<Int> = builds.isEmpty ? [] : Set(files)
    for settings in builds {
      let assets: Set<Int> = Set(
        settings.words("DEVELOPMENT_ASSET_PATHS").map { Path.join(folder, $0) }.filter { $0 != folder }
          .flatMap(inventory.files(at:)))
      let patterns: [[Glob]] = ["EXCLUDED_SOURCE_FILE_NAMES", "INCLUDED_SOURCE_FILE_NAMES"].map { name in
        settings.words(name).map { Glob(Path.isAbsolute($0) ? $0 : "**/" + $0) }
      }
      dropped = dropped.filter { id in
        func matches(_ glob: Glob) -> Bool {
          glob.matchesExactly(Path.components(of: inventory[id].location)[...], isFolder: false)
        }
        return assets.contains(id) || (patterns[0].contains(where: matches) && !patterns[1].contains(where: matches))
      }
    }
    return Set(files).subtracting(dropped).sorted()
  }

  /// The configurations that are named as releases are; failing that, those that are not named for debugging.
  private static func releases(among names: [String]) -> [String] {
    func mentions(_ name: String, _ words: [StaticString]) -> Bool {
      words.contains { ArraySlice(name.lowercased().utf8).firstOffset(of: $0) != nil }
    }
    let all: [String] = Set(names).sorted { ($0 == "Release" ? "" : $0) < ($1 == "Release" ? "" : $1) }
    let candidates: [String] = all.filter { !mentions($0, ["debug"]) }
    let releases: [String] = candidates.filter { mentions($0, ["release", "prod", "store", "dist"]) }
    return !releases.isEmpty ? releases : !candidates.isEmpty ? candidates : all
  }

  private static func xcconfig(of level: PropertyValue, in file: ProjectFile) -> String? {
    if let reference = level.text("baseConfigurationReference") { return file.location(of: reference) }
    guard let anchor = level.text("baseConfigurationReferenceAnchor").flatMap(file.location) else { return nil }
    return level.text("baseConfigurationReferenceRelativePath").map { Path.join(anchor, $0) }
  }
}
