enum Links {
  static let site = "https://podcasts.example.com"
  static let episodeTemplate = site + "/episodes/%@?from=app"
}
