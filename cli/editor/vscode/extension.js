// Starts `lexhorn lsp` for .law files.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = (context) => {
  const settings = workspace.getConfiguration("lexhorn");
  const watcher = workspace.createFileSystemWatcher("**/*.law");
  context.subscriptions.push(watcher);
  client = new LanguageClient(
    "lexhorn",
    "Lexhorn",
    { command: settings.get("path"), args: ["lsp"] },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "law" })),
      initializationOptions: { packs: settings.get("packs") },
      synchronize: { fileEvents: watcher },
    },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
