import { Module } from '@nestjs/common';
import { ProjectAnnouncer } from './announcer.js';
import { getProject } from './get-project.tool.js';
import { listAllProjects, listProjects } from './list-projects.tools.js';
import { addMilestone, editMilestone, removeMilestone } from './milestone.tools.js';
import { NewMembers } from './new-members.js';
import { postUpdate } from './post-update.tool.js';
import { addProject, editProject, removeProject } from './project.tools.js';
import { ProjectImporter } from './projects.importer.js';

@Module({
  providers: [
    NewMembers,
    ProjectAnnouncer,
    ProjectImporter,
    getProject,
    listProjects,
    listAllProjects,
    addMilestone,
    editMilestone,
    removeMilestone,
    postUpdate,
    addProject,
    editProject,
    removeProject,
  ],
  exports: [ProjectAnnouncer],
})
export class ProjectsModule {}
