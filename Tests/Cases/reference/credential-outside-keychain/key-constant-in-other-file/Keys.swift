enum Keys {
  static let primary = "oauth.refresh_token"
  static let secondary = "ui.selected_tab"
}
